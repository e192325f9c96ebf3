"""Discord's errors, with their real statuses and codes."""

from typing import NamedTuple


class Error(NamedTuple):
    status: int
    code: int
    message: str


class Rejected(Exception):
    """Raised anywhere in the stand-in to answer the request with an error."""

    def __init__(self, error, retry_after=None, scope="user", fields=None):
        self.error = error
        self.retry_after = retry_after
        self.scope = scope
        self.fields = fields  # The tree that says which fields of the body are wrong.


UNAUTHORIZED = Error(401, 0, "401: Unauthorized")
RATE_LIMITED = Error(429, 0, "You are being rate limited.")
SERVER_ERROR = Error(500, 0, "500: Internal Server Error")
UNAVAILABLE = Error(503, 0, "503: Service Unavailable")
UNKNOWN_CHANNEL = Error(404, 10003, "Unknown Channel")
UNKNOWN_MESSAGE = Error(404, 10008, "Unknown Message")
UNKNOWN_WEBHOOK = Error(404, 10015, "Unknown Webhook")
UNKNOWN_INTERACTION = Error(404, 10062, "Unknown interaction")
ALREADY_ANSWERED = Error(400, 40060, "Interaction has already been acknowledged.")
MISSING_ACCESS = Error(403, 50001, "Missing Access")
CLOSED_DMS = Error(403, 50007, "Cannot send messages to this user")
MISSING_PERMISSIONS = Error(403, 50013, "Missing Permissions")
INVALID_TOKEN = Error(401, 50027, "Invalid Webhook Token")
THREAD_ARCHIVED = Error(400, 50083, "Thread is archived")
THREAD_LOCKED = Error(403, 160005, "Thread is locked")
AUTOMOD = Error(400, 200000, "Message was blocked by automatic moderation")
TOO_MANY_FOLLOW_UPS = Error(400, 40094, "This interaction has hit the maximum number of follow ups")
DMS_TOO_FAST = Error(403, 40003, "You are opening direct messages too fast")
CLOSED_DMS_AT_OPENING = CLOSED_DMS._replace(status=400)
NO_SHARED_SERVER = Error(403, 50278, "Cannot send messages to this user due to no mutual guilds")
INVALID_BODY = Error(400, 50035, "Invalid Form Body")
ENTRY_POINT_LEFT_OUT = Error(400, 50240, "You cannot remove this app's Entry Point command")
UPLOADS_LIMITED = Error(403, 400001, "Access to file uploads has been limited for this guild")
