from logweir.frames.batch import BulkRun, Context, Run
from logweir.frames.delivery import Delivery
from logweir.inputs.reader.envelopes import timed_runs


def kinds_of(count):
    records = [b"line %d" % number for number in range(count)]
    runs = timed_runs(Delivery(Context(0, "UTC"), 1000), records, [1_781_006_400.0] * count)
    return {type(run) for _, run in runs}


def test_a_shipper_s_flood_takes_the_bulk_lane_and_its_trickle_does_not():
    assert (kinds_of(8000), kinds_of(10)) == ({BulkRun}, {Run})
