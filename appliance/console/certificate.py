"""The console's TLS certificate: the clinic's, or else one that it signs itself."""

import ipaddress
import logging
import socket
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from appliance.config.console import Console
from appliance.config.secrets import readable_path
from appliance.files import write_durably

_LIFE, _RENEW_WITHIN = timedelta(days=825), timedelta(days=60)
log = logging.getLogger(__name__)


def host_of(settings: Console) -> str:
    return settings.host_name or (
        socket.getfqdn() if settings.listen == "0.0.0.0" else settings.listen
    )


def address_of(settings: Console) -> str:
    return f"http{'s' * settings.is_https}://{host_of(settings)}:{settings.port}"


def tls_files(settings: Console) -> tuple[str | None, str | None]:
    if settings.certificate_file and settings.key_file:
        return str(settings.certificate_file), str(readable_path(settings.key_file))
    if not settings.is_https:
        return None, None
    path, now = settings.own_certificate, datetime.now(UTC)
    old = x509.load_pem_x509_certificate(path.read_bytes()) if path.exists() else None
    if old is None or old.not_valid_after_utc - now < _RENEW_WITHIN:
        write_durably(path, _self_signed(host_of(settings), now))
    digest = x509.load_pem_x509_certificate(path.read_bytes()).fingerprint(hashes.SHA256())
    log.info("the console signs its own certificate; its SHA-256 is %s", digest.hex(":"))
    return str(path), str(path)


def _self_signed(host: str, now: datetime) -> bytes:
    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Clinicline console")])
    is_address = host.replace(".", "").isdigit()
    alias = x509.IPAddress(ipaddress.ip_address(host)) if is_address else x509.DNSName(host)
    span = (now - timedelta(days=1), now + _LIFE)
    draft = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *span
    )
    signed = draft.add_extension(x509.SubjectAlternativeName([alias]), False).sign(
        key, hashes.SHA256()
    )
    form = (serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return signed.public_bytes(pem) + key.private_bytes(pem, *form)
