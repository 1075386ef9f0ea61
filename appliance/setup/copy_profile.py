"""Copies what one profile needs out of the cache, for a bundle: `python -m ... PROFILE FOLDER`."""

import shutil
import sys
from pathlib import Path

from appliance.language.pack import languages
from appliance.profiles import cache_dir, installed_profile, pjsua2_dir

if __name__ == "__main__":
    profile = installed_profile(sys.argv[1])
    for part in (
        pjsua2_dir(),
        *map(profile.phrases_dir, languages()),
        *(m.folder for m in profile.models),
    ):
        shutil.copytree(part, Path(sys.argv[2], part.relative_to(cache_dir())))
