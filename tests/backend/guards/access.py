"""Who may use each route, action and button. test_access.py tries all, and fails on any not listed here."""

#: The owner plays the creature that is up or is named, and the post that is named is the GM's.
#: The neighbour is the GM of another campaign.
PEOPLE = ("gm", "owner", "other player", "spectator", "removed player", "neighbour", "stranger")
ALLOWED = {
    "gm": PEOPLE[:1],
    "owner": PEOPLE[:2],
    "players": PEOPLE[:3],
    "members": PEOPLE[:4],
    "anyone": PEOPLE,
    #: With no launch data at all.
    "public": PEOPLE,
}

#: `~` stands for /api/campaigns/{id}.
ROUTES = {
    "public": """
        GET:/ GET:/healthz GET:/api/openapi.json GET:/static/{version}/{name}
        GET:/static/{version}/icons/{name}
    """,
    "anyone": "GET:/api/campaigns",
    "members": """
        GET:/ws GET:~ GET:~/log GET:~/catchup GET:~/chronicle GET:~/luck GET:~/rules
        POST:~/choices POST:~/actions POST:~/withdrawals POST:~/screens/waiver
        POST:~/pictures GET:~/pictures/{picture} GET:~/creatures/{creature}/history GET:~/screens/menu/{name}
        GET:~/clips/{clip} GET:~/story POST:~/screens/bookmark GET:~/screens/voices
        GET:~/screens/recap POST:~/screens/recap GET:~/screens/glossary POST:~/screens/tips
        GET:~/screens/creatures/{creature} GET:~/screens/creatures/{creature}/items/{item}
    """,
    "gm": "DELETE:~ POST:~/packs GET:~/templates/{template} GET:~/screens/posts/{entry} "
    "GET:~/screens/drafts/{draft} POST:~/imports",
}

#: A name alone is that action in every game that has it; GAME.NAME is one game's.
ACTIONS = {
    "members": """
        away chronicle leave_table mute quiet_hours standing_order time_zone turn_to
    """,
    "players": """
        answer blind drop_request gmroll halt march respond say take_back travel trepet.camp via
        whisper go_on remind
    """,
    "owner": """
        aim attack back_away buy calling care cast charge check chore combo come_out confirm_build
        craft defend depot dose douse draw draw_blueprint drink drop drop_bag drop_prone eat ego end
        ending equip escape face fill_form finish first_aid forget_roll form form_send grapple guard
        guess hand hold hostage hurl improvise invent invoke join_fight let_go list_gear
        lower_shield mana move orders origin pack pair_attack parry pay person_note pick_up pitch
        name_hero plead portrait pray propose_upgrade quick_start
        raise_shield ram ratio read regrip release reload repair
        reroll roll rouse salvage save_roll sell sell_loot shake share shove show slip_past smother
        sneak spend split stand stash stow strike_gear study take talk throw train treat tumble
        turn_in unpack upgrade use wait watch withdraw work_free wrestle write_in zone
        bring_round draw_mana
        climb close disarm examine follow lead modify open search walk first_blow feed skin
        dispatch load shake_awake
        plan plan_fallback plan_off plan_post play_plan resume_plan take_turn strike
    """,
    "gm": """
        give_fact reveal_fact
        adjust_camp admit ail alarm allow allow_invention allow_poisoning ambush amend
        answer_plea atlas atlas_paint atlas_party atlas_place atlas_reveal auto award backdrop bonus
        allow_route edit_place enter_place open_place
        break_camp breath brew brew_add brew_delete brew_drop brew_restore brew_set bring_over call
        card close_form close_scene contest currency date decide decline delete_encounter dice each
        draft_scene drop_draft
        class_points edit_group edit_lot edit_note edit_shop endfight enlist enter farlands.camp fight
        finish_quest fog forecast give give_blueprint haggle handover hazard heal hide house_rule
        hurt item joining light list_known load_encounter loot luck mend_row merge_groups
        miracle new_card new_map new_map_off_stage prepare_map close_map rename_map copy_map
        stairs remove_stairs
        new_skill next_round night note npc option pack_apply pack_discard pack_template paint pause
        export
        period person person_edit place play_order price quest regroup remove remove_member report
        rename_campaign resize reveal_note review_build reword role roof rounds routine rule_on
        save_encounter scene seat seat_count sense set shop sighting skirmish split_party status
        stock table_pace table_rule talk_end teach time trait undo untrait upgrade_terms wake
        door fit_grid lamp mechanics_topic sight story_place unwall wall
        table table_switch table_write event_chance event_raise
        event_fight event_reroll event_reword event_skip event_tell voice_line voice_say
        call_pin font container edit_thing pin remove_thing room trap
        answer_hostility noise autoplay band disband weather hold_party release_party patrol
    """,
}

#: Each is pressed in the group, on a menu that the owner opened. Arguments follow the operation.
BUTTONS = {
    "anyone": "game:trepet help roll:d6 take watch choose",
    "members": """
        mute:turn show:sheet:{hero} map turn group:x begin:{draft}
        amend:{draft} again:{draft} respond:x:0 keys:x:0 plan task:{draft} tips
    """,
    "owner": "offer:x list:more cancel option cell confirm page draft open blank do type typed words picture",
    "gm": "mechanics:off movehere movehere:cancel export endgame endgame:ask endgame:delete",
}
