#!/usr/bin/env bash
# grade_test_slurm.sh FOLDER COMMAND...
# Runs COMMAND beside a one-node Slurm that keeps all its files in FOLDER. The cluster has a network and process
# ids of its own, so it reaches nothing else and ends with the command. Exits 77 where namespaces are refused.
set -euo pipefail
export PATH=$PATH:/usr/sbin:/sbin

if [[ $1 != --apart ]]; then
  apart=(unshare --net --uts --pid --mount-proc --kill-child)
  "${apart[@]}" ip link add near type veth peer name far || exit 77
  exec "${apart[@]}" bash "$0" --apart "$@"
fi

folder=$2
shift 2
hostname localhost
# Slurm resolves no address on a machine whose only interface is lo.
ip link add near type veth peer name far
ip address add 127.1.0.1/24 dev near
for link in lo near far; do ip link set "$link" up; done

mkdir -p "$folder"/{state,spool}
(umask 077 && head -c 128 /dev/urandom >"$folder/munge.key")
export SLURM_CONF=$folder/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=test Nodes=localhost Default=YES
CONF

# await COMMAND... tries for a minute.
await() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.2
  done
  tail "$folder"/*.log >&2
  return 1
}
node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }

munged --foreground --force --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
  --pid-file="$folder/munge.pid" --seed-file="$folder/munge.seed" >"$folder/munged.log" 2>&1 &
await test -S "$folder/munge.socket"
slurmctld -D >"$folder/slurmctld.log" 2>&1 &
slurmd -D >"$folder/slurmd.log" 2>&1 &
await node_is_idle

"$@"
