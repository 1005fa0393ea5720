## Requests to the GM

page-waiting = Waiting for the GM
gm-requests-counted = { $count } { $count ->
        [one] request
       *[other] requests
    } ({ $topics })
no-gm-requests = Nothing is waiting.
gm-requests-elsewhere = What is waiting now is decided on the page “Waiting for the GM”: /pages
ask-gm-request = Which?
action-decline = ✖️ Decline
action-withdraw = Withdraw the request
gm-request-answer = Answer
gm-request-allow = Allow
gm-request-refuse = Turn it down
gm-request-withdraw = Withdraw
gm-request-withdraw-of = { $who }: withdraw the request
gm-request-declined = ✖️ { $who }: { $topic } — the GM says no.
gm-request-withdrawn = ↩️ { $who } withdraws the request: { $topic }.
gm-request-gone = That has been settled or withdrawn already.
too-many-gm-requests = { $limit } of your requests already wait for the GM. Wait for an answer, or withdraw one.
topic-improvised = an improvised action
topic-plea = an exception to the rules
