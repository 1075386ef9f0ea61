"""`clinicline setup`."""

import fcntl

from appliance.clinic.rules import HOME_LANGUAGE
from appliance.profiles import Profile, cache_dir, load_profile
from appliance.setup.models import install_models
from appliance.setup.pjsua2 import build_pjsua2
from appliance.setup.steps import console


def set_up(profile_name: str, pjproject: str | None) -> None:
    profile = load_profile(profile_name)
    cache_dir().mkdir(parents=True, exist_ok=True)
    with (cache_dir() / "setup.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        build_pjsua2(pjproject)
        install_models(profile)
        rendered = profile.phrases_dir(HOME_LANGUAGE) / "rendered"
        if not rendered.exists():
            import asyncio

            with console.status("Rendering phrases (about a minute for each language)"):
                asyncio.run(_render_phrases(profile))
            rendered.touch()
    console.print(f"The {profile.name} profile is ready in {cache_dir()}")


async def _render_phrases(profile: Profile) -> None:
    """Most are the same for every clinic, so that its first start is a quick one."""
    from appliance.call.models import Models
    from appliance.language.pack import languages, load_pack
    from appliance.language.render import Renderer
    from appliance.sandbox import demo_clinic, practice

    models = Models(profile, languages())
    async with models.synthesiser.running():
        for language, voice in models.voices.items():
            renderer = Renderer(load_pack(language), practice.CATALOGUE)
            clauses = renderer.clauses_ahead(demo_clinic.today_at(None))
            await voice.render_ahead(map(renderer.pronounced, clauses))
