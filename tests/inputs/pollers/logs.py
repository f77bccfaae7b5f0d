"""What the stand-ins share: a log of dated records, and an OAuth2 token endpoint."""

from base64 import b64encode

from tests.support.web import Response

SECRET = "hunter2-secret"


class Log:
    """Each record has a user of its own, by which a test knows it."""

    def __init__(self, make):
        self._make = make
        self.entries = []

    def add(self, *times):
        for moment in times:
            user = f"user{len(self.entries):03}"
            self.entries.append((moment, user, self._make(moment, user)))

    def between(self, start, end, *, inclusive=False, newest_first=False):
        chosen = [entry for entry in self.entries if start <= entry[0] < end or (inclusive and entry[0] == end)]
        return [record for _, _, record in sorted(chosen, key=lambda entry: entry[0], reverse=newest_first)]

    @property
    def users(self):
        return [user for _, user, _ in self.entries]


class Tokens:
    def __init__(self, server, path, scope):
        self.valid, self.issued, self.lifetime = set(), 0, 3599
        self._scope = scope
        server.route("POST", path, self._grant)

    def _grant(self, request):
        form = request.form()
        basic = "Basic " + b64encode(f"app:{SECRET}".encode()).decode()
        known = (form.get("client_id"), form.get("client_secret")) == ("app", SECRET)
        if not (known or request.headers["Authorization"] == basic):
            return Response(401, {"error": "invalid_client", "error_description": f"got {form}"})
        assert (form["grant_type"], form.get("scope")) == ("client_credentials", self._scope)
        self.issued += 1
        self.valid.add(f"Bearer token-{self.issued}")
        return {"access_token": f"token-{self.issued}", "expires_in": self.lifetime, "token_type": "Bearer"}

    def guard(self, handler):
        return lambda request: handler(request) if request.headers["Authorization"] in self.valid else Response(401)
