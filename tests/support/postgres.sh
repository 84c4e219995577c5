#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL cluster, which is stopped and erased however the command ends.
set -euo pipefail

usage() {
  cat <<'TEXT'
usage: tests/support/postgres.sh run COMMAND...

The command gets:
  LANTERN_TEST_POSTGRES          postgresql://USER@127.0.0.1:PORT; the user needs no password and may create databases
  LANTERN_TEST_POSTGRES_CONTROL  a program that takes "stop" or "start", and returns when that is done

LANTERN_POSTGRES_BIN names the folder that holds initdb and pg_ctl, if the one found is not the one you want.
TEXT
}

fail() {
  echo "postgres.sh: $*" >&2
  exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Prints the first folder of programs that the cluster's owner can use. Debian keeps its own off the PATH.
find_programs() {
  local initdb candidates=("$root/.deps/postgres/bin/initdb")
  [[ ${LANTERN_DEPS:-} != system ]] || candidates=()
  mapfile -t -O "${#candidates[@]}" candidates < <(
    command -v initdb
    printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -rV
  )
  [[ -z ${LANTERN_POSTGRES_BIN:-} ]] || candidates=("$LANTERN_POSTGRES_BIN/initdb")
  for initdb in "${candidates[@]}"; do
    if [[ -x $initdb ]] && "${as_owner[@]}" test -x "$(realpath "$initdb")"; then
      dirname "$(realpath "$initdb")"
      return
    fi
  done
  fail "found no initdb that $("${as_owner[@]}" id -un) can run; \"./dev test --all\" installs one"
}

# write_control PORT
write_control() {
  local options="-p $1 -c listen_addresses=127.0.0.1 -c unix_socket_directories="
  local pg_ctl=("${as_owner[@]}" env -i LC_ALL=C "$bin/pg_ctl" --pgdata "$cluster/data" --silent --wait)
  cat >"$control" <<SCRIPT
#!/usr/bin/env bash
cd ${cluster@Q} || exit
running() { ${pg_ctl[*]@Q} status >/dev/null; }
case \${1:-} in
  start) running || exec ${pg_ctl[*]@Q} start --log log --options ${options@Q} ;;
  stop) ! running || exec ${pg_ctl[*]@Q} stop --mode fast ;;
  *) echo "usage: \$0 start|stop" >&2 && exit 2 ;;
esac
SCRIPT
  chmod +x "$control"
}

# The ports are below those that the kernel hands to clients, so none is taken while a test has the cluster stopped.
start_on_free_port() {
  for _ in {1..10}; do
    port=$((20000 + RANDOM % 10000))
    write_control "$port"
    if "$control" start 2>/dev/null; then return; fi
  done
  tail "$cluster/log" >&2
  fail "the cluster did not start"
}

clean_up() {
  trap '' INT TERM HUP
  if [[ -n ${child:-} ]]; then
    kill "$child" 2>/dev/null || true
    wait "$child" || true
  fi
  [[ ! -x $control ]] || "$control" stop || true
  rm -rf "$scratch"
}

[[ ${1:-} == run && $# -ge 2 ]] || { usage >&2 && exit 2; }
shift

# PostgreSQL refuses to run as root.
as_owner=()
((EUID != 0)) || as_owner=(setpriv --reuid "$(id -u nobody)" --regid "$(id -g nobody)" --clear-groups)
bin=$(find_programs)
scratch=$(mktemp -d -t lantern-postgres-XXXXXX)
cluster=$scratch/cluster
control=$scratch/control
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

mkdir -m 700 "$cluster"
if ((EUID == 0)); then
  chmod 711 "$scratch"
  chown nobody "$cluster"
  "${as_owner[@]}" test -w "$cluster" || fail "nobody, the cluster's owner, cannot reach $scratch; set TMPDIR=/tmp"
fi
"${as_owner[@]}" env -i -C "$cluster" LC_ALL=C "$bin/initdb" data --username lantern --auth trust --encoding UTF8 --no-sync >/dev/null
start_on_free_port
# libpq takes the user's name for the database when a URL gives none.
"$bin/createdb" --host 127.0.0.1 --port "$port" --username lantern lantern

# In the background, because a trap has to wait for a command in the foreground.
LANTERN_TEST_POSTGRES=postgresql://lantern@127.0.0.1:$port LANTERN_TEST_POSTGRES_CONTROL=$control "$@" <&0 &
child=$!
status=0
wait "$child" || status=$?
child=
((status == 0)) || exit "$status"
