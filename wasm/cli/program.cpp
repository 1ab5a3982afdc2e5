#include "cli/program.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <format>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

#include "text/lines.h"

namespace triptych::cli {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr const char* kInputFile = "desum.in";
constexpr const char* kOutputFile = "desum.out";

// The program has a process group of its own, so Ctrl-C does not reach it: we end it ourselves.
volatile std::sig_atomic_t interrupted = 0;
void note_interrupt(int /*signal*/) { interrupted = 1; }

bool redirect(int stream, const fs::path& path, int flags) {
  return dup2(open(path.c_str(), flags | O_CLOEXEC, 0600), stream) >= 0;
}

// Returns only if it fails.
void become(std::vector<std::string> command, const fs::path& scratch, bool uses_files) {
  constexpr int kWrite = O_WRONLY | O_CREAT | O_TRUNC;
  // A program that prints for ever must not fill the disk.
  constexpr rlimit kFileLimit{text::kMostBytes * 4, text::kMostBytes * 4};
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  setpgid(0, 0);
  setrlimit(RLIMIT_FSIZE, &kFileLimit);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  if (redirect(STDIN_FILENO, uses_files ? "/dev/null" : scratch / kInputFile, O_RDONLY) &&
      redirect(STDOUT_FILENO, scratch / "stdout", kWrite) &&
      redirect(STDERR_FILENO, scratch / "stderr", kWrite) &&
      (!uses_files || chdir(scratch.c_str()) == 0)) {
    execvp(arguments.front(), arguments.data());
  }
}

// Whatever it started is ended with it.
Run wait_for(pid_t child, double seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  int status = 0;
  bool ended = false;
  while (!ended && interrupted == 0 && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(500us);
    ended = waitpid(child, &status, WNOHANG) == child;
  }
  kill(-child, SIGKILL);
  if (!ended) {
    waitpid(child, &status, 0);
    return {.end = Run::End::kTimedOut};
  }
  if (WIFSIGNALED(status)) return {.end = Run::End::kFailed, .cause = strsignal(WTERMSIG(status))};
  if (WEXITSTATUS(status) == 0) return {};
  return {.end = Run::End::kFailed, .cause = std::format("exit status {}", WEXITSTATUS(status))};
}

}  // namespace

Program::Program(ProgramOptions options) : options_(std::move(options)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, note_interrupt);
  if (!options_.uses_files) return;
  // It runs in the scratch folder, so that a desum.in of the user's own is never overwritten.
  for (std::string& word : options_.command) {
    const bool found_on_path = &word == options_.command.data() && !word.contains('/');
    const fs::path plain = fs::path{word}.lexically_normal();
    if (found_on_path || plain == kInputFile || plain == kOutputFile) continue;
    std::error_code error;
    if (fs::exists(word, error)) word = fs::absolute(word, error).string();
  }
}

Program::~Program() {
  std::error_code error;
  if (!scratch_.empty()) fs::remove_all(scratch_, error);
}

Io<int> Program::start() {
  // A successful exec closes this pipe; a failed one sends its errno through it.
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return io_failure("run", options_.command.front());
  const File reading{ends[0]};
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  const pid_t child = fork();
  if (child == 0) {
    become(options_.command, scratch_, options_.uses_files);
    _exit(write(ends[1], &errno, sizeof errno) < 0 ? 126 : 127);
  }
  int cause = errno;
  close(ends[1]);
  if (child > 0 && read(reading.get(), &cause, sizeof cause) <= 0) return child;
  if (child > 0) waitpid(child, nullptr, 0);
  errno = cause;
  return io_failure("run", options_.command.front());
}

Io<Run> Program::run(std::string_view input) {
  std::error_code error;
  if (scratch_.empty()) {
    std::string folder =
        fs::absolute(fs::temp_directory_path(error) / "triptych-XXXXXX", error).string();
    if (mkdtemp(folder.data()) == nullptr) return io_failure("create", folder);
    scratch_ = folder;
  }
  fs::remove(scratch_ / kOutputFile, error);
  if (!(std::ofstream{scratch_ / kInputFile} << input << std::flush)) {
    return io_failure("write", (scratch_ / kInputFile).string());
  }
  const auto child = start();
  if (!child) return std::unexpected{child.error()};

  Run run = wait_for(*child, options_.seconds);
  if (interrupted != 0) return std::unexpected{"interrupted"};
  const auto output = read_input(scratch_ / (options_.uses_files ? kOutputFile : "stdout"));
  if (!output && run.end == Run::End::kFinished) run.end = Run::End::kNoOutputFile;
  run.output = output.value_or("");
  run.errors = read_input(scratch_ / "stderr").value_or("");
  return run;
}

}  // namespace triptych::cli
