"""The one kind of error that is shown to an admin as it stands."""


class UserError(Exception):
    """Something the admin can put right. The message names the cause and the fix."""
