import pytest

from appliance.config.telephony import Sip
from appliance.telephony.peers import Peers, calling_user


@pytest.mark.parametrize(
    ("headers", "user"),
    [
        ("From: <sip:%2B12125550141@pbx>;tag=1", "+12125550141"),
        ('f: "sip:999@x" <sip:2125550141;npdi@pbx>', "2125550141"),
        ("From: <sip:100@pbx>\r\nP-Asserted-Identity: <tel:+12125550141>", "+12125550141"),
        ("From: <sip:2125550141@pbx>\r\nPrivacy: id", None),
        ("From: <sip:Anonymous@anonymous.invalid>", None),
        ("From: <sip:anonymous@anonymous.invalid>\r\nP-Asserted-Identity: <tel:+1212>", None),
        ("From: <sip:unknown@pbx>\r\nP-Asserted-Identity: <tel:+1212>", "+1212"),
        ("From: <sip:pbx>", None),
    ],
)
def test_who_is_calling(headers, user):
    assert calling_user(f"INVITE sip:700@box SIP/2.0\r\n{headers}\r\n\r\nFrom: <sip:1@x>") == user


def test_only_the_pbx_is_admitted_and_a_stranger_is_logged_once(caplog):
    sip = Sip(pbx="localhost:5061", transport="tcp", proxy="mis..typed", also_from="127.0.1.0/24")
    peers = Peers(sip)
    peers.resolve()
    admitted = [peers.admit(f"127.0.{host}:5060") for host in ("0.1", "1.9", "2.1", "2.1")]
    assert admitted == [True, True, False, False]
    assert caplog.text.count("127.0.2.1") == 1
