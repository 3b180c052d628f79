"""The one error that users see."""


class UserError(Exception):
    """Something a user can mend. The message is one plain sentence with cause and remedy."""
