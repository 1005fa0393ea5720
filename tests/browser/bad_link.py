"""A phone's link to the server, which a test can cut, slow down or make erratic."""

from pathlib import Path

from playwright.sync_api import expect

_SCRIPT = Path(__file__).with_name("bad_link.js")


class BadLink:
    def __init__(self, venue, who):
        self.phone = venue.blank_phone(who)
        self.phone.page.add_init_script(path=_SCRIPT)
        self._run = self.phone.open(venue.link(who)).page.evaluate

    def befall(self, route, *fates):
        """The next requests to this route meet these fates, and the last holds for the rest."""
        script = """([route, fates]) => {
          link.fate = (asked) => (asked !== route ? "pass" : fates.length > 1 ? fates.shift() : fates[0]);
        }"""
        self._run(script, [route, fates])

    def slow_down(self, round_trip):
        self._run("(lag) => { link.lag = () => lag; }", round_trip / 2)

    def make_erratic(self, fates, lags, cuts, lost_try=None):
        """Each request and frame takes the next of its list. A true one of `cuts` closes the socket.

        Of all the tries at sending an action, counted from 1, number `lost_try` cannot pass.
        """
        script = """([fates, lags, cuts, lostTry]) => {
          link.lag = () => lags.shift() ?? 0;
          link.fate = (route) => {
            if (cuts.shift()) link.cutSocket();
            const fate = fates.shift() ?? "pass";
            const isDoomed = route === "actions" && link.sent.length === lostTry;
            return isDoomed && fate === "pass" ? "lose answer" : fate;
          };
        }"""
        self._run(script, [fates, lags, cuts, lost_try])

    def cut(self):
        self._run("() => { link.isDown = true; link.cutSocket(); }")
        expect(self.phone("#offline")).to_be_visible()

    def mend(self):
        self._run('() => { link.fate = () => "pass"; }')
        self.reconnect()

    def reconnect(self):
        """The socket comes back, while requests still meet their fates."""
        self._run("""() => {
          link.isDown = false;
          dispatchEvent(new Event("online"));
        }""")
        expect(self.phone("#offline")).to_be_hidden()

    def await_socket(self):
        self.phone.page.wait_for_function("() => link.hasSocket()")

    def release(self):
        return self._run("() => link.release()")

    @property
    def sent(self):
        return self._run("() => link.sent")
