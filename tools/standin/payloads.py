"""The JSON that Discord gives for users, members, channels and servers."""

from tools.standin import permissions
from tools.standin.protocol import BOT_USER, OWNER_USER, Json
from tools.standin.world import Channel, Guild, Member, Role, User, World

LONG_AGO = "2026-01-01T00:00:00+00:00"  # for the timestamps that nothing depends on
ROLE_OVERWRITE, MEMBER_OVERWRITE = 0, 1
WEEK_IN_MINUTES = 7 * 24 * 60


def user(one: User) -> Json:
    return {
        "id": str(one.id),
        "username": one.username,
        "global_name": one.global_name,
        "discriminator": "0",
        "avatar": None,
        "bot": one.bot,
    }


def member(one: Member) -> Json:
    return {
        "user": user(one.user),
        "nick": one.nick,
        "roles": [str(role.id) for role in one.roles],
        "joined_at": LONG_AGO,
        "flags": 0,
    }


def member_in(place: Channel, one: Member) -> Json:
    """As an interaction gives a member, with their permissions where it happened."""
    return member(one) | {"permissions": str(permissions.held(place, one.user.id))}


def channel(world: World, one: Channel) -> Json:
    common = {"id": str(one.id), "type": int(one.type), "last_message_id": one.last_message, "flags": 0}
    if one.guild is None:
        return common | {"recipients": [user(world.user(one.id))]}
    common |= {"guild_id": str(one.guild.id), "name": one.name}
    if one.parent:
        return common | _thread_fields(one, one.parent)
    overwrites = [
        {
            "id": str(target),
            "type": ROLE_OVERWRITE if permissions.is_role(one.guild, target) else MEMBER_OVERWRITE,
            "allow": str(overwrite.allow),
            "deny": str(overwrite.deny),
        }
        for target, overwrite in one.overwrites.items()
    ]
    return common | {"position": 0, "permission_overwrites": overwrites}


def thread_member(thread: Channel, user: int) -> Json:
    return {"id": str(thread.id), "user_id": str(user), "join_timestamp": LONG_AGO, "flags": 0}


def guild(world: World, one: Guild) -> Json:
    """As the gateway gives it to a bot without the members intent."""
    channels = [each for each in one.channels.values() if not each.parent]
    threads = [
        each
        for each in one.channels.values()
        if each.parent and not each.archived and permissions.can_see(each, BOT_USER)
    ]
    return {
        "id": str(one.id),
        "name": one.name,
        "owner_id": str(OWNER_USER),
        "unavailable": False,
        "member_count": len(one.members),
        "roles": [_role(role, position) for position, role in enumerate(one.roles)],
        "channels": [channel(world, each) for each in channels],
        "threads": [channel(world, each) for each in threads],
        "members": [member(one.members[BOT_USER])],
    }


def _role(role: Role, position: int) -> Json:
    return {"id": str(role.id), "name": role.name, "permissions": str(role.permissions), "position": position}


def _thread_fields(thread: Channel, parent: Channel) -> Json:
    return {
        "parent_id": str(parent.id),
        "owner_id": str(thread.owner),
        "message_count": 0,
        "total_message_sent": 0,
        "member_count": len(thread.members),
        "thread_metadata": {
            "archived": thread.archived,
            "locked": thread.locked,
            "auto_archive_duration": WEEK_IN_MINUTES,
            "archive_timestamp": LONG_AGO,
        },
    }
