#include "store/threaded_database.hpp"

namespace orak::store {

ThreadedDatabase::ThreadedDatabase(Backend& backend, Loop& loop, Workers& readers)
    : backend_(backend),
      loop_(loop),
      readers_(readers),
      writer_(backend.connect_writer()),
      writer_thread_([this](const std::stop_token& stop) { write_batches(stop); }) {
  backend_.listen([this](std::vector<Notice> notices) {
    loop_.post([this, notices = std::move(notices)] {
      for (const Notice& notice : notices) on_notice(notice);
    });
  });
}

void ThreadedDatabase::stop() {
  if (!writer_thread_.joinable()) return;
  writer_thread_.request_stop();
  writer_thread_.join();
  if (!waiting_.empty()) backend_.commit(*writer_, waiting_);
  idle_readers_.clear();
  backend_.stop(*writer_);
}

void ThreadedDatabase::read(Job job) {
  const auto shared = std::make_shared<Job>(std::move(job));
  const bool accepted = readers_.try_run([this, shared = shared]() mutable {
    auto reader = borrow_reader();
    run_read(*reader, *shared);
    loop_.post([job = std::move(shared)] { job->done(job->failure); });
    const std::scoped_lock lock(mutex_);
    idle_readers_.push_back(std::move(reader));
  });
  if (!accepted) loop_.post([shared] { shared->done(refusals::busy); });
}

std::unique_ptr<sql::Connection> ThreadedDatabase::borrow_reader() {
  const std::scoped_lock lock(mutex_);
  if (idle_readers_.empty()) return backend_.connect_reader();
  auto reader = std::move(idle_readers_.back());
  idle_readers_.pop_back();
  return reader;
}

void ThreadedDatabase::write(Job job) {
  if (waiting_.jobs.size() >= max_waiting_jobs) {
    loop_.post([done = std::move(job.done)] { done(refusals::busy); });
    return;
  }
  waiting_.jobs.push_back(std::move(job));
  send_batch();
}

void ThreadedDatabase::append(Append append) {
  waiting_.appends.push_back(std::move(append));
  send_batch();
}

void ThreadedDatabase::send_batch() {
  if (is_gathering_ || !sent_.empty() || waiting_.empty()) return;
  std::swap(sent_, waiting_);
  is_gathering_ = sent_.appends.size() + sent_.jobs.size() > 1;
  if (is_gathering_) {
    loop_.after_gathering(commit_interval, [this] {
      is_gathering_ = false;
      send_batch();
    });
  }
  {
    const std::scoped_lock lock(mutex_);
    has_batch_ = true;
  }
  batch_sent_.notify_one();
}

void ThreadedDatabase::write_batches(const std::stop_token& stop) {
  for (;;) {
    {
      std::unique_lock lock(mutex_);
      if (!batch_sent_.wait(lock, stop, [&] { return has_batch_; })) return;
      has_batch_ = false;
    }
    backend_.commit(*writer_, sent_);
    loop_.post([this] { on_committed(); });
    backend_.after_commit(*writer_);
  }
}

void ThreadedDatabase::on_committed() {
  Batch committed = std::exchange(sent_, {});
  send_batch();
  conclude(committed, *this);
}

}  // namespace orak::store
