"""Walking an action's steps in a menu, which stands either on the turn card or in a message of its own."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from itertools import product
from typing import Any

from backend.bot.handlers import cut_texts, log_buttons, plans, post_content, scene_drafts, show_commands
from backend.bot.incoming import plain_texts, prompts, turn_taking
from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.ephemeral_ids import is_ephemeral
from backend.bot.incoming.messages import IncomingMessage
from backend.bot.menus import page_questions, pages
from backend.bot.menus.keyboards import BARRED, GROUP, MOST_PICKED, ON_CARD, mark, offer_digest, option_digest
from backend.bot.outgoing.messages import OutgoingMessage, bold, plain
from backend.store import receipts
from backend.store.chat import cards
from backend.table.campaign import Campaign
from backend.table.history.post_edits import POSTS
from backend.table.input import long_steps, terms
from backend.table.input.answers import Doubt, read_answer, read_choice
from backend.table.input.edit_conflicts import Rewritten
from backend.table.input.stamps import SEEN
from backend.table.members.member_actions import TurnTo
from rules.engine.action import Menu, TurnAction
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.steps import causes
from rules.engine.steps.choices import Forbidden, Option, Scalar, Stale
from rules.engine.steps.offers import Offer, Progress, walk
from rules.features.story.attached import Writing
from rules.features.story.drafts import DraftScene
from rules.features.story.whispers import Whisper

_LISTED: tuple[Menu, ...] = ("main", "more", "sheet", "gm")


def answer_by_reply(context: ChatContext) -> bool:
    """A reply to a menu that waits for words or a photo. Gives whether it was one."""
    prompt = context.incoming.reply
    if not (prompt and prompt.typing_button) or cut_texts.continued(context):
        return False
    _, campaign_id, owner, menu_version, draft_id = prompt.typing_button.split(":")
    try:
        context = replace(context, campaign_id=campaign_id)
        session = MenuSession(context, prompt.message_id, owner, int(menu_version))
        # Even the GM may be only commenting on a player's menu.
        if owner not in (ON_CARD, session.menus.owner):
            return False
        if session.card and session.menus.resume(draft_id).step is None:
            return False
    except Refusal:
        # Whoever was asked hears why the answer came too late. Anyone else is only commenting.
        if owner == mark(context.person.id):
            raise
        return False
    session.follow("typed", [draft_id])
    return True


def _is_writing(progress: Progress) -> bool:
    return issubclass(progress.action_type, Writing)


def offer_as_answer(context: ChatContext, prompt: prompts.Prompt) -> bool:
    """Ask whether words that may be stray answer an old question. Gives whether that one still takes any."""
    _, campaign_id, _, _, draft_id = prompt.data.split(":")
    context, words = replace(context, campaign_id=campaign_id), context.incoming.text.strip()
    if not words or context.incoming.has_media:
        return False
    try:
        menus = context.menus(context.campaign())
        stored = menus.stored(draft_id)
        if "@field" in stored:
            form_field = page_questions.find_form_field(
                context, replace(menus, home=stored["@home"]), draft_id
            )
            question = [bold(menus.read(form_field.label))]
        elif (progress := menus.resume(draft_id)).step and progress.step.accepts != "picture":
            question = [bold(menus.title(progress)), plain(menus.read(progress.step.prompt), 1200)]
        else:
            return False
    except Refusal:
        return False
    kept = menus.store(
        {
            **stored,
            "@words": words,
            "@spans": post_content.formatting(context.incoming, words).get("spans", []),
        }
    )
    buttons = [menus.button(menus.read.say("button-late-answer"), "words", kept), menus.back(to_turn=False)]
    context.answer([plain(menus.read.say("ask-late-answer")), "", *question], [buttons])
    return True


class MenuSession:
    def __init__(self, context: ChatContext, message_id: int, owner: str, menu_version: int) -> None:
        self.context = context
        self.message_id = message_id
        self.menu_version = menu_version
        self.db = context.db
        #: The draft that the press has come to, in case it is refused.
        self.attempt: Mapping[str, Any] = {}
        self.has_taken_turn = False
        self.campaign = context.campaign()
        self.key = f"press:{context.chat_id}:{message_id}:{menu_version}"
        self.card = cards.live_in(self.db, self.campaign.id, message_id) if owner == ON_CARD else None
        if owner == ON_CARD and self.card is None:
            raise Stale("button-stale")
        if self.card:
            self._turn_to(self.card.scene)
        self.menus = context.menus(self.campaign, menu_version)
        if owner not in (ON_CARD, self.menus.owner) and not self.menus.viewer.gm:
            raise Forbidden("not-your-menu")

    def _turn_to(self, group: str) -> None:
        """Pressing another group's card takes the GM there."""
        sight = self.context.sight(self.campaign)
        if sight.group != group:
            scene = group or sight.world.settings.scene
            if scene not in sight.own_scenes:
                raise Forbidden("not-your-group")
            self.campaign = self.context.play(self.campaign, TurnTo.draft(group=scene)).after

    def follow(self, operation: str, arguments: list[str]) -> None:
        try:
            with self.db.transaction():
                self._follow(operation, arguments)
        except Rewritten as refusal:
            page_questions.offer_to_replace(self.context, self.menus, refusal, self.attempt)
        except Refusal as refusal:
            # A press on another's turn card is no request to the GM, but may begin a plan.
            if isinstance(refusal, Forbidden) and self.card:
                name = str(self.attempt.get("type")) if operation == "offer" else ""
                progress = plans.instead(self.context, self.campaign, refusal, name)
                if progress is None or progress.step is None:
                    raise
                self.context.notices.append(refusal.phrase)
                self.context.begin(self.campaign, progress)
                return
            attempt = self.attempt
            if not (attempt and log_buttons.offer_waiver(self.context, self.campaign, refusal, attempt)):
                raise
            self.context.notices.append(refusal.phrase)

    def _attempting(self, progress: Progress, option: Option | None = None) -> None:
        chosen = {**option.also, progress.step.field: option.value} if option and progress.step else {}
        self.attempt = {"type": progress.action_type.type_name(), **progress.draft, **chosen}

    def _follow(self, operation: str, arguments: list[str]) -> None:
        if receipts.find(self.db, self.key):
            raise Stale("button-used")
        match operation, arguments:
            case "offer", [name, *chosen]:
                offer = self._offer(name)
                self.attempt = {"type": offer.progress.action_type.type_name(), **offer.start}
                self._in_own_turn(lambda session: session._begin(offer, "".join(chosen)))
            case "list", [name]:
                self._in_own_turn(lambda session: session._list(name))
            case "cancel", [] if self.card is None:
                self.context.say("cancelled")
            case _, [draft_id, *rest]:
                self.menus = replace(self.menus, home=self.menus.stored(draft_id).get("@home", ""))
                self._follow_draft(operation, draft_id, rest)
            case _:
                raise Stale("button-stale")

    def _follow_draft(self, operation: str, draft_id: str, arguments: list[str]) -> None:
        menus = self.menus
        match operation, arguments:
            case "option", [name, *stamp]:
                progress = long_steps.listed(menus.sight, menus.resume(draft_id))
                step = progress.step
                option = next((o for o in step.options if option_digest(o) == name), None) if step else None
                if step is None or option is None:
                    raise Stale("button-stale").because(self._why_unlisted(progress, name))
                self._choose(draft_id, terms.as_seen(step, option, "".join(stamp)), "")
            case "cell", [label, *window]:
                self._choose(draft_id, Option(label, label), "".join(window))
            case "confirm", [] if picked := " ".join(menus.picked(draft_id)):
                self._go_on(menus.resume(draft_id, Option(picked, picked)))
            case "page", [page]:
                self._ask(menus.resume(draft_id), page, menus.picked(draft_id))
            case "open", [_] if menus.home:
                pages.show_barred(self.context, self.campaign, menus.home, self.menu_version)
            case "draft", []:
                self.attempt = menus.fields(draft_id)
                self._go_on(menus.resume(draft_id))
            case "open", [] if menus.home:
                pages.show(self.context, self.campaign, menus.home, self.menu_version)
            case "blank", [] if menus.home:
                page_questions.ask_form_field(self.context, menus, draft_id)
            case "picture", []:
                pages.send_picture(self.context, self.campaign, menus.stored(draft_id).get("@picture", ""))
            case "do", []:
                self.attempt = menus.fields(draft_id)
                self._finish(self.attempt)
            case "type", []:
                self._await_words(draft_id)
            case "words", [] if words := menus.stored(draft_id).get("@words"):
                self.context = replace(
                    self.context,
                    incoming=IncomingMessage(text=words, spans=menus.stored(draft_id).get("@spans", ())),
                )
                self._take_words(draft_id)
            case "typed", [] if not self.context.pressed:
                self._take_words(draft_id)
            case _:
                raise Stale("button-stale")

    def _why_unlisted(self, progress: Progress, name: str) -> Phrase | None:
        """A button holds only a digest, which is matched against the creatures and things still known."""
        sight, step = self.menus.sight, progress.step
        if step is None or any(option.also for option in step.options):
            return None
        ids = (thing.id for creature in sight.creatures for thing in (creature, *creature.items))
        value = next((each for each in ids if option_digest(Option(each, "")) == name), "")
        return causes.of_choice(sight, step, value, [passed.field for passed, _ in progress.made])

    def _offer(self, name: str) -> Offer:
        # Look among all that anyone could press, so that the wrong person is told why they may not.
        viewer = self.menus.viewer
        anyone = replace(viewer, gm=True, in_public=not viewer.knows_secrets)
        for looking, menu in product((anyone, viewer), _LISTED):
            for offer in self.campaign.offers(looking, menu):
                if offer_digest(offer) == name:
                    return offer
        raise Stale("button-stale")

    def _begin(self, offer: Offer, chosen: str) -> None:
        """`chosen` is the digest of an option of the first step, if the button names one."""
        sight, start, step = self.menus.sight, offer.start, offer.progress.step
        if chosen:
            option = next((o for o in step.options if option_digest(o) == chosen), None) if step else None
            if step is None or option is None:
                raise Stale("button-stale").because(self._why_unlisted(offer.progress, chosen))
            start = {**start, step.field: option.value}
        if self.has_taken_turn and "turn" in start:
            start = {**start, "turn": sight.fight.turn}
        self._go_on(walk(sight, offer.progress.action_type, start))

    def _in_own_turn(self, go_on: Callable[["MenuSession"], None]) -> None:
        """One who may go ahead of the ally whose buttons these are takes the turn, and goes on in it."""

        def act(campaign: Campaign) -> None:
            session = self
            if campaign is not self.campaign:
                session = copy(self)
                session.campaign, session.menus = campaign, replace(self.menus, campaign=campaign)
                session.card = self.card and cards.live(self.db, campaign.id, self.card.scene)
                session.has_taken_turn = True
            go_on(session)

        turn_taking.in_own_turn(self.context, self.campaign, act)

    def _choose(self, draft_id: str, option: Option, window: str) -> None:
        progress = self.menus.resume(draft_id)
        step = progress.step
        self._attempting(progress, option)
        if step is None or not step.many or option.featured:
            self._go_on(self.menus.resume(draft_id, option))
            return
        # Each tap adds or takes away one, and nothing is done until it is confirmed.
        value, picked = str(option.value), self.menus.picked(draft_id)
        listed = next((o for o in step.options if str(o.value) == value), None)
        if listed and listed.refusal:
            raise Refusal.of(listed.refusal)
        if step.options and not listed:
            raise Refusal("not-an-option")
        if value not in picked and len(picked) >= MOST_PICKED:
            raise Refusal("too-many-picked", limit=MOST_PICKED)
        picked = [other for other in picked if other != value] if value in picked else [*picked, value]
        self._ask(progress, window or self.menus.page_of(step, option), picked)

    def _await_words(self, draft_id: str) -> None:
        context = self.context
        if context.private or is_ephemeral(self.message_id):
            data = str(self.menus.button("", "type", draft_id).data)
            context.prompts.reopen(self.message_id, data)
        context.notices.append(say("type-by-reply"))

    def _take_words(self, draft_id: str) -> None:
        context, menus = self.context, self.menus
        in_full = plain_texts.with_addresses(context.incoming, context.incoming.text.strip())
        if field := menus.stored(draft_id).get("@field"):
            if not context.incoming.text:
                raise Refusal("post-empty")
            plain_texts.refuse_spoiler(context.incoming)
            value: Scalar = in_full
            if menus.stored(draft_id).get("@is_choice"):
                choices = page_questions.find_form_field(context, menus, draft_id).choices
                value = read_choice(menus.sight, choices, context.incoming.text.strip()).value
            self.attempt = {**menus.fields(draft_id), field: value}
            self._finish(self.attempt, menus.stored(draft_id).get("@title", ""))
            return
        progress = menus.resume(draft_id)
        if progress.step is None:
            raise Stale("button-stale")
        if not _is_writing(progress):
            plain_texts.refuse_spoiler(context.incoming)
        if progress.step.accepts == "picture":
            if not (picture := context.picture(self.campaign, context.incoming)):
                raise Refusal("photo-needed")
            option = Option(picture, "")
        elif progress.step.long and (context.incoming.photo or _is_writing(progress)):
            option = Option(context.incoming.text.strip(), "")
        else:
            try:
                option = read_answer(
                    menus.sight, progress, in_full if progress.step.long else context.incoming.text
                )
            except Doubt as doubt:
                self._close(menus.title(progress))
                context.answer(*menus.readings(doubt.question))
                return
        self._attempting(progress, option)
        progress = menus.resume(draft_id, option)
        if _is_writing(progress) and progress.draft.get("text") == option.value:
            incoming, text = context.incoming, str(option.value)
            draft = {**progress.draft, **post_content.contents(context, self.campaign, incoming, text)}
            progress = replace(progress, draft=draft)
            if menus.reviewed(progress).step:
                post_content.hold(context, self.campaign, incoming, text, str(draft.get("to", "")))
        self._go_on(progress)
        if progress.action_type is DraftScene:
            scene_drafts.expect_rest(context, str(progress.draft.get("text")))

    def _go_on(self, progress: Progress) -> None:
        progress = self.menus.onward(progress)
        if progress.step:
            self._ask(progress)
        else:
            self._attempting(progress)
            self._finish(progress.action, self.menus.title(progress))
            if self.card and progress.made and progress.made[-1][1].stays:
                self._ask_again(progress)

    def _ask_again(self, done: Progress) -> None:
        """Puts the last step of a finished action back on the card, if it can still be asked."""
        campaign, field = self.context.campaign(), done.made[-1][0].field
        card = self.card and cards.live(self.db, campaign.id, self.card.scene)
        draft = {name: value for name, value in done.draft.items() if name not in (field, SEEN + field)}
        if card:
            draft_id = self.menus.store({"type": done.action_type.type_name(), **draft})
            self.context.services.cards.show(campaign, card, "step", draft_id, "")

    def _finish(self, fields: Mapping[str, Any], title: str = "") -> None:
        context, home = self.context, self.menus.home
        receipts.claim(self.db, self.key)
        if self.card is None and not (context.pressed and (context.private or home)):
            self._close(title)
        if home:
            change = context.play(self.campaign, fields)
        else:
            change = context.act(self.campaign, fields, self.menu_version)
        is_whisper = change.entry.action == Whisper.type_name()
        if context.pressed and (is_whisper or change.entry.action in POSTS):
            post_content.release(context, self.campaign, fields.get("text", ""), change.entry)
        elif is_whisper:
            post_content.remember(context, self.campaign, context.incoming, change.entry, to=fields["to"])
        elif change.entry.action in POSTS:
            post_content.sent(context, self.campaign, context.incoming, change.entry)
        if self.card and cards.live(self.db, self.campaign.id, self.card.scene) == self.card:
            # The group saw no change, but the card still needs its next menu version.
            context.services.cards.update(change.after, self.card, is_live=True)
        if home and context.person.id in change.after.members:
            pages.go_on(context, change.after, home, self.menu_version + 1, context.story(change))
        elif home:
            context.answer([*context.story(change), plain(self.menus.read.say("done"))])

    def _close(self, title: str) -> None:
        text = plain(f"✔ {title}" if title else self.menus.read.say("done"))
        self.context.send(OutgoingMessage(text=text, edit=self.message_id))

    def _ask(self, progress: Progress, page: str = "", picked: list[str] | None = None) -> None:
        draft_id = self.menus.keep(progress, picked or ())
        if self.card:
            self.context.services.cards.show(self.campaign, self.card, "step", draft_id, page)
            return
        if not self.context.pressed:
            self._close(self.menus.title(progress))
        self.context.answer(*self.menus.step(progress, draft_id, page))

    def _list(self, name: str) -> None:
        if self.card:
            # Only whoever is up or asked may leaf through what the whole group sees.
            if not self.menus.offered("question"):
                TurnAction.authorise(self.menus.sight)
            self.context.services.cards.show(self.campaign, self.card, "list", name)
        elif name == "desk":
            show_commands.show_desk(self.context, self.menus)
        elif name == "more" or name.startswith(GROUP):
            self.context.say("ask-desk", self.menus.listing(name))
        elif name.endswith(BARRED):
            self.context.say("ask-barred", self.menus.listing(name))
        elif self.context.private:
            self.context.show_turn(self.campaign, menu_version=self.menu_version)
        else:
            self.context.say("cancelled")
