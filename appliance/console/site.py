"""What every page shares: who is asking, whether they may, and how a page is made."""

import secrets
import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from appliance.config.config import Config, clock_for
from appliance.console.accounts import Accounts, Role, User
from appliance.errors import UserError
from appliance.language.pack import language_name, load_pack
from appliance.pms.fields import national
from appliance.store.store import Store
from appliance.talk.reasons import URGENT

COOKIE, LARGEST_FORM_BYTES = "clinicline", 20_000
EVERYONE, STAFF, MANAGER = tuple(Role), (Role.RECEPTION, Role.MANAGER), (Role.MANAGER,)
TABS = (
    ("/worklist", "Worklist", STAFF),
    ("/calls", "Calls", STAFF),
    ("/overview", "Overview", EVERYONE),
    ("/orders", "Orders", MANAGER),
    ("/settings", "Settings", MANAGER),
    ("/try", "Try it", STAFF),
)


@dataclass
class Login:
    user: User
    csrf: str = field(default_factory=secrets.token_urlsafe)
    active: float = field(default_factory=time.monotonic)
    notice: str = ""
    trial: Any = None


class Site:
    def __init__(self, config: Config, store: Store) -> None:
        self.config, self.store, self.now = config, store, clock_for(config)
        self.accounts, self.logins = Accounts(store.database), dict[str, Login]()
        loader = FileSystemLoader(Path(__file__).with_name("templates"))
        self._pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
        self._pages.filters |= {
            "local": self._local,
            "words": _words,
            "language": language_name,
            "phone": lambda n: national(n)[0],
        }
        lines = load_pack(config.clinic.locale).lines
        self._pages.globals |= {"reasons": lines["reasons"], "intents": lines["intents"]}
        self._pages.globals |= {"clinic": config.clinic.name, "urgent": URGENT}

    def render(self, page: str, status: int = 200, /, **values: object) -> Response:
        common = {"login": None, "path": "", "notice": "", "tabs": TABS, "now": self.now()}
        return HTMLResponse(
            self._pages.get_template(f"{page}.html").render(common | values), status
        )

    def begin(self, user: User) -> Response:
        self.logins = {token: each for token, each in self.logins.items() if not self.is_idle(each)}
        self.logins[token := secrets.token_urlsafe(32)] = Login(user)
        response, is_secure = go("/"), self.config.console.is_https
        response.set_cookie(COOKIE, token, secure=is_secure, httponly=True, samesite="strict")
        return response

    def is_idle(self, login: Login) -> bool:
        return time.monotonic() - login.active > 60 * self.config.console.idle_minutes

    async def login_of(self, request: Request) -> Login | None:
        login = self.logins.get(request.cookies.get(COOKIE, ""))
        is_good = (
            login
            and not self.is_idle(login)
            and await self.accounts.get(login.user.name) == login.user
        )
        return login if is_good else None

    def _local(self, moment: datetime | str, form: str = "") -> str:
        moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        moment = moment.astimezone(self.config.clinic.timezone)
        usual = f"%a %-d %b{' %Y' * (moment.year != self.now().year)}, %H:%M"
        return moment.strftime(form or usual)


def _words(name: object) -> str:
    return str(name).replace("_", " ").replace("handoff", "handed off").capitalize()


@dataclass
class Visit:
    site: Site
    request: Request
    login: Login
    form: FormData

    def typed(self, name: str) -> str:
        return " ".join(str(self.form.get(name, "")).split())

    def page(self, name: str, /, **values: object) -> Response:
        notice, self.login.notice = self.login.notice, ""
        return self.site.render(
            name, login=self.login, path=self.request.url.path, notice=notice, **values
        )

    async def audit(self, what: str, **details: object) -> None:
        await self.site.store.audit(self.login.user.name, what, **details)


def go(path: str) -> Response:
    return RedirectResponse(path, 303)


async def form_of(request: Request) -> FormData:
    if request.method != "POST":
        return FormData()
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise HTTPException(403, "That form came from another site.")
    if not 0 <= int(request.headers.get("content-length", -1)) <= LARGEST_FORM_BYTES:
        raise HTTPException(413, "That is more than a form may hold.")
    return await request.form(max_files=0)


def guarded(
    path: str,
    roles: Collection[Role],
    show: Callable[[Visit], Awaitable[Response]],
    *methods: str,
    is_activity: bool = True,
) -> Route:
    """The only way to add a page. One that refreshes itself does not keep its user signed in."""

    async def endpoint(request: Request) -> Response:
        site: Site = request.app.state.site
        if (login := await site.login_of(request)) is None:
            return go("/sign-in") if is_activity else Response(status_code=401)
        if login.user.role not in roles:
            raise HTTPException(403, "Your role cannot open this page.")
        form = await form_of(request)
        sent = str(form.get("csrf", "")).encode()
        if request.method == "POST" and not secrets.compare_digest(sent, login.csrf.encode()):
            raise HTTPException(403, "That form is out of date. Go back, and reload the page.")
        login.active = time.monotonic() if is_activity else login.active
        try:
            return await show(Visit(site, request, login, form))
        except UserError as error:
            raise HTTPException(400, str(error)) from error

    return Route(path, endpoint, methods=methods or ["GET"])
