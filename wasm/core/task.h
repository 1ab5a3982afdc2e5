// Resumable work. A Task is a coroutine that reads like a plain function; a Job runs one a step at
// a time, so that the caller can stop between any two steps. Every co_await ends a step.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace triptych {

// What all the nested tasks of one job share.
struct Cursor {
  std::coroutine_handle<> next;
  double progress = 0;
};

// `co_await Progress{fraction}` ends the step and says how much of the job is done.
struct Progress {
  double fraction = 0;

  static bool await_ready() { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> task) const {
    task.promise().cursor->progress = fraction;
  }
  static void await_resume() {}
};

// `co_await Pause{}` only ends the step.
using Pause = std::suspend_always;

template <class T>
class [[nodiscard]] Task {
 public:
  struct promise_type {
    std::optional<T> value;
    Cursor* cursor = nullptr;
    std::coroutine_handle<> caller;

    Task get_return_object() { return Task{Handle::from_promise(*this)}; }
    static std::suspend_always initial_suspend() { return {}; }
    // Control returns through the job's loop: without tail calls, as in WebAssembly, resuming the
    // caller from here would grow the stack.
    std::suspend_always final_suspend() noexcept {
      cursor->next = caller;
      return {};
    }
    void return_value(T result) { value.emplace(std::move(result)); }
    static void unhandled_exception() { std::abort(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  static bool await_ready() { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    handle_.promise().caller = caller;
    start(*caller.promise().cursor);
  }
  // A task resumes its caller only by returning a value.
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access)
  T await_resume() { return *std::move(handle_.promise().value); }

  void start(Cursor& cursor) {
    handle_.promise().cursor = &cursor;
    cursor.next = handle_;
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

// Destroying an unfinished job frees all that its tasks hold.
template <class T>
class Job {
 public:
  explicit Job(Task<T> task) : task_(std::move(task)) { task_.start(cursor_); }
  Job(const Job&) = delete;
  Job(Job&&) = delete;
  Job& operator=(const Job&) = delete;
  Job& operator=(Job&&) = delete;
  ~Job() = default;

  [[nodiscard]] bool done() const { return !cursor_.next; }
  [[nodiscard]] double progress() const { return cursor_.progress; }
  void step() { cursor_.next.resume(); }
  T take_result() { return task_.await_resume(); }

 private:
  Cursor cursor_;
  Task<T> task_;
};

template <class T>
T run(Task<T> task) {
  Job<T> job(std::move(task));
  while (!job.done()) job.step();
  return job.take_result();
}

}  // namespace triptych
