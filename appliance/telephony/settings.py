"""The [sip] section in pjsua2's terms, with each unsafe default of the library replaced."""

import ssl
from typing import Any

from appliance.audio import FRAME_MS, RATE
from appliance.config.secrets import read_secret
from appliance.config.telephony import Sip
from appliance.telephony.library import pj

MOST_LEGS = 128
REGISTRATION_S = 60  # A restarted PBX has forgotten us until the next refresh.
RTP_PORTS = 500


def endpoint_config() -> Any:
    config = pj.EpConfig()
    config.uaConfig.threadCnt, config.uaConfig.mainThreadOnly = 0, True
    config.uaConfig.maxCalls, config.uaConfig.userAgent = MOST_LEGS, "Clinicline"
    # Its log would quote numbers, names and keys.
    config.logConfig.level = config.logConfig.consoleLevel = config.logConfig.msgLogging = 0
    media = config.medConfig
    media.clockRate, media.audioFramePtime, media.maxMediaPorts = RATE, FRAME_MS, 4 * MOST_LEGS
    media.noVad, media.ecTailLen, media.sndAutoCloseTime = True, 0, -1
    media.jbMaxPre, media.jbMax = 100, 240
    return config


def port_of(settings: Sip) -> int:
    return settings.port or (5061 if settings.transport == "tls" else 5060)


def transport_config(settings: Sip) -> tuple[int, Any]:
    config = pj.TransportConfig()
    config.port, config.boundAddress = port_of(settings), _bound(settings)
    if settings.transport == "tls":
        tls = config.tlsConfig
        tls.verifyServer = True
        tls.proto = pj.PJ_SSL_SOCK_PROTO_TLS1_2 | pj.PJ_SSL_SOCK_PROTO_TLS1_3
        tls.CaListFile = str(settings.ca_file or ssl.get_default_verify_paths().cafile)
    return getattr(pj, f"PJSIP_TRANSPORT_{settings.transport.upper()}"), config


def uri(settings: Sip, host: str, user: str | None = None) -> str:
    transport = "" if settings.transport == "udp" else f";transport={settings.transport}"
    return f"sip:{f'{user}@' if user else ''}{host}{transport}"


def account_config(settings: Sip) -> Any:
    config = pj.AccountConfig()
    config.idUri = f"sip:{settings.extension}@{settings.domain or settings.pbx or settings.listen}"
    if settings.pbx and settings.password_file:
        registration = config.regConfig
        registration.registrarUri = uri(settings, settings.domain or settings.pbx)
        registration.registerOnAdd, registration.timeoutSec = False, REGISTRATION_S
        registration.retryIntervalSec = 0  # `Registration` does that.
        name, password = settings.auth_id or settings.extension, read_secret(settings.password_file)
        config.sipConfig.authCreds.append(pj.AuthCredInfo("digest", "*", name, 0, password))
    if route := settings.proxy or (settings.domain and settings.pbx):
        config.sipConfig.proxies.append(f"{uri(settings, route)};lr")
    media = config.mediaConfig
    media.transportConfig.port, media.transportConfig.portRange = settings.rtp_port, RTP_PORTS
    media.transportConfig.boundAddress = _bound(settings)
    if settings.transport == "tls":
        media.srtpUse = pj.PJMEDIA_SRTP_MANDATORY
    return config


def call_options(status: int = 0) -> Any:
    options = pj.CallOpParam(True)
    # Some peers reject a whole offer that has the default real-time text stream.
    options.opt.audioCount, options.opt.videoCount, options.opt.textCount = 1, 0, 0
    options.statusCode = status
    return options


def _bound(settings: Sip) -> str:
    return "" if settings.listen == "0.0.0.0" else settings.listen
