"""Granting, revoking and the audit log."""

import pytest

from tests.slack.world import BOITATA, GARCA, GARCA_NAME


def test_an_admin_grants_and_revokes_and_the_audit_log_shows_it(world):
    user, channel = world.person(), world.channel()

    granted = world.command(world.admin, channel, f"/hotel grant {world.at(user)} {GARCA}, {BOITATA}")
    assert GARCA_NAME in granted.text
    world.command(world.admin, channel, f"/hotel revogar {world.at(user)} {BOITATA}")
    assert world.app.access.scope_of(user).hotels == {GARCA}
    world.command(world.admin, channel, f"/hotel revoke {world.at(user)}")
    assert not world.app.access.scope_of(user)

    world.bind(channel, GARCA)
    log = world.command(world.admin, channel, "/hotel audit").text.splitlines()
    assert f"<@{world.admin}> bind" in log[1]
    assert f"<#{channel}>" in log[1]
    assert f"<@{world.admin}> revoke" in log[2]


@pytest.mark.parametrize("text", ["conceder {user} " + BOITATA, "auditoria"])
def test_by_mention_only_the_admin_sees_the_reply(world, slack, channel, text):
    with world.watching() as added:
        slack.say(world.admin, channel, "@bot " + text.format(user=world.at(world.person())))

    assert [message.visible_to for message in added] == [world.admin]


@pytest.mark.parametrize("text", ["grant {me} " + BOITATA, "revoke {me}", "audit"])
def test_staff_who_are_not_admins_are_refused(world, text):
    staff = world.person(holds=GARCA)
    channel = world.channel(staff, hotel=GARCA)

    reply = world.command(staff, channel, "/hotel " + text.format(me=world.at(staff)))

    assert reply.text == world.says("denied.not_admin")
    assert world.app.access.scope_of(staff).hotels == {GARCA}


@pytest.mark.parametrize("kind", ["guest", "outsider"])
def test_nothing_is_granted_to_a_guest_or_outsider(world, channel, kind):
    user = world.person(kind)

    reply = world.command(world.admin, channel, f"/hotel grant {world.at(user)} {GARCA}")

    assert reply.text == world.says("grant.not_member", user=f"<@{user}>")
    assert not world.app.access.scope_of(user)


@pytest.mark.parametrize("text", ["grant", "grant {user}", f"grant nobody {GARCA}"])
def test_an_incomplete_grant_shows_its_form(world, channel, text):
    reply = world.command(world.admin, channel, "/hotel " + text.format(user=world.at(world.person())))

    assert reply.text == world.says("grant.usage")


def test_an_unknown_target_is_named_and_nothing_is_granted(world, channel):
    user = world.person()

    reply = world.command(world.admin, channel, f"/hotel grant {world.at(user)} {GARCA}, Xyzzy")

    assert "Xyzzy" in reply.text
    assert not world.app.access.scope_of(user)
