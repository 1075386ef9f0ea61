"""The console's TLS certificate: the clinic's, or else one that it signs itself."""

import ipaddress
import logging
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from appliance.config.console import Console
from appliance.config.secrets import readable_path
from appliance.files import write_durably

_LIFE, _RENEW_WITHIN = timedelta(days=825), timedelta(days=60)
log = logging.getLogger(__name__)


def tls_files(settings: Console) -> tuple[str | None, str | None]:
    if settings.certificate_file and settings.key_file:
        return str(settings.certificate_file), str(readable_path(settings.key_file))
    if not settings.is_https:
        return None, None
    path, now = settings.own_certificate, datetime.now(UTC)
    old = x509.load_pem_x509_certificate(path.read_bytes()) if path.exists() else None
    alias = _alias(settings.host)
    if old is None or not _still_serves(old, alias, now):
        write_durably(path, _self_signed(alias, now))
    digest = x509.load_pem_x509_certificate(path.read_bytes()).fingerprint(hashes.SHA256())
    log.info("the console signs its own certificate; its SHA-256 is %s", digest.hex(":"))
    return str(path), str(path)


def _alias(host: str) -> x509.GeneralName:
    is_address = host.replace(".", "").isdigit()
    return x509.IPAddress(ipaddress.ip_address(host)) if is_address else x509.DNSName(host)


def _still_serves(old: x509.Certificate, alias: x509.GeneralName, now: datetime) -> bool:
    names = old.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    return alias in names and old.not_valid_after_utc - now >= _RENEW_WITHIN


def _self_signed(alias: x509.GeneralName, now: datetime) -> bytes:
    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Clinicline console")])
    span = (now - timedelta(days=1), now + _LIFE)
    draft = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *span
    )
    signed = draft.add_extension(x509.SubjectAlternativeName([alias]), False).sign(
        key, hashes.SHA256()
    )
    form = (serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return signed.public_bytes(pem) + key.private_bytes(pem, *form)
