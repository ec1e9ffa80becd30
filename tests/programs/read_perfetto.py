"""Prints a trace's slices, flows and counter values, paired by time as Perfetto pairs them."""

import sys
from collections import defaultdict
from pathlib import Path

from perfetto.protos.perfetto.trace.perfetto_trace_pb2 import Trace, TrackEvent

packets = Trace.FromString(Path(sys.argv[1]).read_bytes()).packet
tracks = {p.track_descriptor.uuid: p.track_descriptor for p in packets if p.HasField("track_descriptor")}
names = {name.iid: name.name for p in packets for name in p.interned_data.event_names}
open_slices, flows = defaultdict(list), defaultdict(list)


def show(track, event, start, end):
    name = event.name or names[event.name_iid]
    notes = [
        f"{note.name}={getattr(note, note.WhichOneof('value'))}"
        for note in event.debug_annotations
        if note.name in ("size", "invalid_times", "WAVES")
    ]
    print("slice", track.name or f"tid {track.thread.tid}", name[:20], start, end, *notes, sep="|")
    for flow in event.flow_ids:
        flows[flow].append(name[:20])


for packet in sorted(packets, key=lambda packet: packet.timestamp):
    event, time = packet.track_event, packet.timestamp
    track = tracks.get(event.track_uuid)
    if packet.track_descriptor.HasField("process"):
        print("process", packet.track_descriptor.process.pid, sep="|")
    elif event.type == TrackEvent.TYPE_SLICE_BEGIN:
        open_slices[event.track_uuid].append((event, time))
    elif event.type == TrackEvent.TYPE_SLICE_END:
        show(track, *open_slices[event.track_uuid].pop(), time)
    elif event.type == TrackEvent.TYPE_INSTANT:
        show(track, event, time, time)
    elif event.type == TrackEvent.TYPE_COUNTER:
        assert track.HasField("counter")
        print("counter", track.name, time, event.double_counter_value, sep="|")
assert not any(open_slices.values())
if "--order" in sys.argv:
    assert tracks[0].process_ordering and tracks[0].thread_ordering
    ordered = sorted(tracks.values(), key=lambda track: track.sibling_order_rank)
    shown = []
    for process in (track for track in ordered if track.HasField("process")):
        threads = [it.thread for it in ordered if it.thread.pid == process.process.pid]
        shown += [process.process.process_name, *(it.thread_name or it.tid for it in threads)]
    print("order", *shown, sep="|")
for members in flows.values():
    print("flow", *members, sep="|")
