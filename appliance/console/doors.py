"""Signing in and out: the only pages that need no login."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from appliance.console.accounts import Role
from appliance.console.site import COOKIE, EVERYONE, Site, Visit, form_of, go, guarded
from appliance.errors import UserError


async def _sign_in(request: Request) -> Response:
    site: Site = request.app.state.site
    if request.method != "POST":
        return site.render("sign_in")
    form = await form_of(request)
    name = str(form.get("name", "")).strip()
    user = await site.accounts.sign_in(name, str(form.get("password", "")))
    if known := user or await site.accounts.get(name):  # An unknown name may be a password.
        await site.store.audit(known.name, "sign in" if user else "fail to sign in")
    why = "That name and password do not match. Five wrong tries lock a login for 15 minutes."
    return site.begin(user) if user else site.render("sign_in", 401, notice=why)


async def _welcome(request: Request) -> Response:
    site: Site = request.app.state.site
    token, notice = request.path_params["token"], ""
    if (user := await site.accounts.invited(token)) is None:
        raise HTTPException(404, "This link has been used, or has expired. Ask for another.")
    if request.method == "POST":
        try:
            accepted = await site.accounts.accept(
                token, str((await form_of(request)).get("password"))
            )
        except UserError as error:
            notice = str(error)
        else:
            await site.store.audit(user.name, "set a password")
            return site.begin(accepted) if accepted else go("/sign-in")
    return site.render("welcome", 400 if notice else 200, name=user.name, notice=notice)


async def _sign_out(visit: Visit) -> Response:
    visit.login.active = float("-inf")
    (response := go("/sign-in")).delete_cookie(COOKIE)
    return response


async def _home(visit: Visit) -> Response:
    return go("/overview" if visit.login.user.role is Role.SUPPORT else "/worklist")


OPEN = [
    Route("/sign-in", _sign_in, methods=["GET", "POST"]),
    Route("/welcome/{token}", _welcome, methods=["GET", "POST"]),
]
ROUTES = [guarded("/", EVERYONE, _home), guarded("/sign-out", EVERYONE, _sign_out, "POST")]
