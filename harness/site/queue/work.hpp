// What each kind of job does, and what it stores.
#pragma once

#include "harness/data/message.hpp"
#include "harness/site/queue/jobs.hpp"
#include "harness/site/queue/launcher.hpp"

namespace gabarito::site::queue {

/// Does the job on that many cores, and takes it off the queue. If it throws, the job is still there.
void work_on(Connection& db, const Launcher& launcher, const Job& job, std::size_t cores,
             const Supervisor& supervisor);

/// Takes it off the queue, and stores in place of its result why there is none.
void give_up(Connection& db, const Job& job, const Message& reason);

}  // namespace gabarito::site::queue
