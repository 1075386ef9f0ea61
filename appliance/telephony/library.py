"""Imports the pjsua2 that set-up built."""

import ctypes
import sys

from appliance.errors import UserError
from appliance.profiles import pjsua2_dir

if not pjsua2_dir().exists():
    raise UserError("pjsua2 is not built yet. Run: clinicline setup")
sys.path.insert(0, str(pjsua2_dir()))

import pjsua2 as pj

# Until its log is configured, which cannot be done first, pjlib prints to standard output.
ctypes.CDLL(sys.modules["_pjsua2"].__file__).pj_log_set_level(0)

__all__ = ["pj"]
