"""SIP and RTP. One thread owns every pjsua2 object, and the rest of the appliance sees `Leg`s."""
