# shellcheck shell=bash
# The server and the verifier, and the tests and soak of online play.

command_server() {
  compile web shardwake-verifier shardwake-sim
  node scripts/bundle-server.ts
}

# Runs a command in a network namespace from which no packet can leave, if this user may make one.
# Chromium gathers no WebRTC candidates on loopback, so the namespace has an interface that leads nowhere.
# It gets no IPv6 address, which would arrive late, and Chromium drops its downloads when an address changes.
isolated() {
  local setup='ip link set lo up && ip link add name test0 type veth peer name test1 &&
    ip link set test0 addrgenmode none && ip link set test1 addrgenmode none &&
    ip addr add 192.0.2.1/24 dev test0 && ip link set test0 up && ip link set test1 up &&
    ip route add default dev test0'
  local unshare=(unshare --net)
  ((EUID == 0)) || unshare+=(--map-root-user)
  if "${unshare[@]}" sh -c "$setup" 2>/dev/null; then
    ISOLATED=1 "${unshare[@]}" sh -c "$setup"' && exec "$@"' sh "$@"
  else
    "$@"
  fi
}

test_online() {
  need_nginx
  need_postgres
  need_chromium
  need_firefox
  if have apt-get && ! have ip; then need_from_system "the ip command" iproute2; fi
  command_server
  command_site
  say "Testing the rooms and boards, and playing online in Chromium and Firefox"
  run_node_tests 'tests/server/*.test.ts'
  # A match takes its own time and little of a core, so two run at once even on a small machine.
  # shellcheck disable=SC2154 # From test.sh.
  isolated "${on_display[@]}" "${node_test[@]}" --test-concurrency=2 --test-timeout=600000 'tests/online/*.test.ts'
}

# soak_online MATCHES
soak_online() {
  compile native shardwake-online-soak
  say "Playing $1 online matches on a simulated network"
  build/native/shardwake-online-soak 1 "$1"
  say "Playing $((($1 + 49) / 50)) matches in Chromium, with every party failing at random"
  TURMOIL_SEEDS=$((($1 + 49) / 50)) isolated node --test-reporter=spec tests/online/turmoil.test.ts
}
