"""What a receptionist may ask at any point. Nothing outside the job can be said."""

from appliance.dialogue.orders.ordering import ITEM_STAGES
from appliance.dialogue.orders.turn import Node, Turn
from appliance.talk import order_lines as lines
from appliance.talk.lines import Line
from appliance.talk.order_lines import OrderPhrase
from appliance.talk.remarks import Remark, Sign


def replies_to(turn: Turn, remark: Remark) -> list[Line] | None:
    """None if nothing was asked. The question that was open is then asked again."""
    setting, state = turn.setting, turn.state
    resident, unknown = setting.order.resident, OrderPhrase.NO_SUCH_DETAIL
    replies: dict[Sign, list[Line]] = {
        Sign.ASKS_WHO: [lines.Disclosure(setting.provider)],
        Sign.ASKS_ROBOT: [lines.Disclosure(setting.provider)],
        Sign.ASKS_NUMBER: [lines.OurNumber(setting.callback)],
        Sign.ASKS_HEALTH: [OrderPhrase.NO_HEALTH_DETAILS],
        Sign.OFFERS_MORE: [OrderPhrase.ONLY_THE_LIST],
        Sign.HAS_ADDED: [OrderPhrase.ONLY_THE_LIST],
        Sign.REPEAT: [],
    }
    if state.node is Node.ORDER:  # The surgery is confirmed.
        of_item = state.stage in ITEM_STAGES and Sign.ASKS_PATIENT not in remark.signs
        medicine = setting.order.medicines[state.item]
        replies |= {
            Sign.ASKS_PATIENT: [lines.OrderFor(resident)],
            Sign.SPELL: [lines.SpellItem(medicine) if of_item else lines.SpellResident(resident)],
            Sign.ASKS_ADDRESS: [lines.ResidentAddress(resident) if resident.address else unknown],
            Sign.ASKS_HEALTH_NUMBER: [
                lines.ResidentNumber(resident) if resident.health_number else unknown
            ],
        }
    asked = [sign for sign in replies if sign in remark.signs]
    return [line for sign in asked for line in replies[sign]] if asked else None
