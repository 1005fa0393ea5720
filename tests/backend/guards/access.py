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
        POST:~/choices POST:~/actions POST:~/screens/waiver
        POST:~/pictures GET:~/pictures/{picture} GET:~/creatures/{creature}/history GET:~/screens/menu/{name}
        GET:~/screens/creatures/{creature} GET:~/screens/creatures/{creature}/items/{item}
    """,
    "gm": "POST:~/packs GET:~/templates/{template} GET:~/screens/posts/{entry}",
}

#: A name alone is that action in every game that has it; GAME.NAME is one game's.
ACTIONS = {
    "members": """
        away chronicle leave_table mute quiet_hours standing_order time_zone
    """,
    "players": """
        answer blind decline gmroll halt march respond say travel
        trepet.camp whisper drop_request take_back
    """,
    "owner": """
        aim attack back_away calling care cast charge check chore combo come_out confirm_build craft
        defend depot dose douse draw draw_blueprint drink drop drop_bag drop_prone eat ego end ending equip
        escape face finish first_aid form form_send grapple guard guess hand hold hostage hurl invent invoke
        let_go lower_shield mana move orders origin pack pair_attack parry pay person_note pick_up pitch
        portrait pray propose_upgrade raise_shield ram ratio read regrip release reload repair reroll rouse
        salvage shake shove show slip_past smother sneak spend split stand stash stow study take talk throw
        train treat tumble turn_in unpack upgrade use wait watch withdraw withdraw_request work_free wrestle
        zone roll save_roll forget_roll improvise plead
    """,
    "gm": """
        add_entry adjust_camp admit ail alarm allow_invention allow_poisoning ambush atlas atlas_paint
        atlas_party atlas_place atlas_reveal award backdrop break_camp breath brew brew_add brew_delete
        brew_drop brew_restore brew_set call card close_scene contest decide delete_encounter dice each
        edit_entry endfight enlist farlands.camp fight finish_quest fog forecast give give_blueprint
        handover hazard heal hide house_rule hurt item joining light load_encounter loot luck miracle
        new_card new_map new_skill next_round night npc option pack_apply pack_discard pack_template paint
        pause period person person_edit place play_order quest remove remove_member report reset_entry
        resize review_build role roof rounds routine save_encounter scene seat seat_count sense set sighting
        status table_pace table_rule talk_end teach time trait undo untrait upgrade_terms wake weather
        auto reword allow amend answer_plea bonus rule_on
    """,
}

#: Each is pressed in the group, on a menu that the owner opened. Arguments follow the operation.
BUTTONS = {
    "anyone": "game:trepet help roll:d6 take watch choose",
    "members": "mute:turn show:sheet:{hero} map turn begin:{draft} amend:{draft} again:{draft} respond:x:0",
    "owner": "offer:x list:more cancel option cell confirm page draft open blank do type typed",
    "gm": "endgame endgame:ask endgame:delete",
}
