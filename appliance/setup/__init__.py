"""`clinicline setup`: the only code that uses the internet.

Each product is made in a work folder and renamed into place, so it is either whole or absent,
and an interrupted run carries on from its work folder.
"""
