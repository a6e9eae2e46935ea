# shellcheck shell=bash
# Makes two network namespaces, `left` (10.0.0.1) and `right` (10.0.0.2), that reach only each other. Their link takes
# $DELAY ms each way and loses $LOSS percent of its packets. Needs root, iproute2, vde-switch and vde-wirefilter.

scratch=$(mktemp -d)
spaces=downstack-$$

# Runs a command in `left`, in `right` or in `wire`, which lies between them.
on() {
  ip netns exec "$spaces-$1" "${@:2}"
}

clean_up() {
  local side
  jobs -p | xargs -r kill 2>/dev/null || true
  for side in left right wire; do
    ip netns pids "$spaces-$side" 2>/dev/null | xargs -r kill 2>/dev/null || true
    ip netns delete "$spaces-$side" 2>/dev/null || true
  done
  wait
  rm -rf "$scratch"
}
trap clean_up EXIT

ip netns add "$spaces-wire"
for side in left right; do
  ip netns add "$spaces-$side"
  on wire ip tuntap add "$side" mode tap
done
on wire vde_switch --daemon --hub --tap left --sock "$scratch/hub" </dev/null >"$scratch/wire.log" 2>&1
on wire sh -c "sleep infinity | wirefilter -v '$scratch/hub:tap://right' -d $DELAY -l $LOSS" </dev/null >>"$scratch/wire.log" 2>&1 &
sleep 1
# A tap that is open keeps working when it moves.
number=0
for side in left right; do
  on wire ip link set "$side" netns "$spaces-$side"
  on "$side" ip address add "10.0.0.$((++number))/24" dev "$side"
  on "$side" ip link set "$side" up
  on "$side" ip link set lo up
done
