/// What would be a compile error is a signal on the host, whose program is built to trap on
/// undefined behaviour. A timer stands in for the compiler's limit on a loop.
#pragma once

#include <cfenv>
#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef _WIN32
#include <malloc.h>
#endif

namespace foregone::detail::host {

/// Ends the program, and so the build step.
[[noreturn]] inline void fail(const std::string& message, int status = 1) {
    std::fprintf(stderr, "foregone: %s\n", message.c_str());
    std::_Exit(status);
}

enum class ending : std::uint8_t { done, faulted, stalled };

/// How long the user's code may run without a `heartbeat`, in tenths of a second of CPU time. A
/// whole constant evaluation is a hundredth of a second here.
enum class patience : std::uint16_t {
    endless = 0,

    guessing = 10,  ///< Where a stall only means that a guard was not yet asked.
    searching = 300,
};

inline std::jmp_buf* recovery = nullptr;
inline int refused_exceptions = 0;
inline volatile std::sig_atomic_t heartbeat = 0;
inline volatile std::sig_atomic_t allowed_ticks = 0;

/// While it lives, a stall ends the innermost `ending_of`.
struct watch {
    explicit watch(patience wait) {
        heartbeat = 1;
        allowed_ticks = static_cast<int>(wait);
    }
    ~watch() { allowed_ticks = 0; }
};

inline void on_fault([[maybe_unused]] int signal) {
#ifdef _WIN32
    std::signal(signal, on_fault);
#endif
    std::longjmp(*recovery, static_cast<int>(ending::faulted));
}

/// To be called for each tenth of a second that the search runs.
inline bool has_stalled() {
    static int quiet_ticks = 0;
    quiet_ticks = heartbeat != 0 || allowed_ticks == 0 ? 0 : quiet_ticks + 1;
    heartbeat = 0;
    return quiet_ticks != 0 && quiet_ticks >= allowed_ticks;
}

[[noreturn]] inline void leave_stalled_code() {
    std::longjmp(*recovery, static_cast<int>(ending::stalled));
}

#ifdef _WIN32
/// In windows_watchdog.hpp.
inline void start_watchdog();
#endif

inline void catch_faults(bool overflow_stops) {
    refused_exceptions = FE_INVALID | FE_DIVBYZERO | (overflow_stops ? FE_OVERFLOW : 0);
#ifdef _WIN32
    for (const int signal : {SIGILL, SIGFPE, SIGSEGV, SIGABRT}) std::signal(signal, on_fault);
    start_watchdog();
#else
    // Endless recursion leaves no stack for a handler.
    static char spare_stack[1 << 17];
    stack_t spare{};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);

    struct sigaction action{};
    action.sa_flags = SA_NODEFER | SA_ONSTACK | SA_RESTART;  // A handler leaves by a jump.
    action.sa_handler = on_fault;
    for (const int signal : {SIGILL, SIGTRAP, SIGFPE, SIGSEGV, SIGBUS, SIGABRT})
        sigaction(signal, &action, nullptr);
    action.sa_handler = [](int /*signal*/) {
        if (has_stalled()) leave_stalled_code();
    };
    sigaction(SIGVTALRM, &action, nullptr);
    const itimerval tenths{{0, 100'000}, {0, 100'000}};
    setitimer(ITIMER_VIRTUAL, &tenths, nullptr);
#endif
}

/// Floating point raises a flag in place of a signal.
inline void stop_on_exception() {
    if (std::fetestexcept(refused_exceptions) != 0)
        std::longjmp(*recovery, static_cast<int>(ending::faulted));
}

/// Keeps the variables of `work` out of the function that a jump comes back to.
[[gnu::noinline]] void call_apart(const auto& work) { work(); }

// With a frame, a jump on 64-bit Windows unwinds the stack, which it cannot do from a stall.
#if defined(_WIN64) && defined(__x86_64__)
#define FOREGONE_DETAIL_SETJMP(buffer) _setjmp(buffer, nullptr)
#else
#define FOREGONE_DETAIL_SETJMP(buffer) setjmp(buffer)
#endif

/// Calls `work`. If that faults or stalls it is abandoned where it was, so all that needs a
/// destructor should be the caller's.
ending ending_of(const auto& work) {
    stop_on_exception();
    std::jmp_buf here;
    std::jmp_buf* const outer = recovery;
    ending end = ending::done;
    switch (FOREGONE_DETAIL_SETJMP(here)) {
        case 0:
            recovery = &here;
            call_apart(work);
            stop_on_exception();
            recovery = outer;
            return ending::done;
        case static_cast<int>(ending::stalled):
            end = ending::stalled;
            break;
        default:
            end = ending::faulted;
    }
#ifdef _WIN32
    _resetstkoflw();  // An overflow uses up the page that guards the stack.
#endif
    allowed_ticks = 0;
    recovery = outer;
    std::feclearexcept(FE_ALL_EXCEPT);
    return end;
}

/// Its own status tells the build that an optimised program, with less stack and time, may get
/// through.
inline void fail_unless_done(ending end) {
    constexpr int status = 2;
    if (end == ending::stalled)
        fail(
            "one call of the problem's own code has run for half a minute. Look for an endless "
            "loop.",
            status);
    if (end == ending::faulted)
        fail(
            "the problem's own code did what a constant evaluation would refuse: an overflow, a "
            "division by zero, a NaN, a bad shift, an index out of range or endless recursion. To "
            "see where, run this command in a debugger.",
            status);
}

#ifdef _WIN32
inline constexpr const char* null_device = "NUL";
#else
inline constexpr const char* null_device = "/dev/null";
#endif

/// While it lives, standard error goes nowhere. A fault that is expected needs no message.
class silence {
public:
    silence() {
        stop_on_exception();  // An earlier one needs its message.
        const int nowhere = open(null_device, O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    silence(const silence&) = delete;
    ~silence() {
        dup2(kept_, STDERR_FILENO);
        close(kept_);
    }

private:
    int kept_ = dup(STDERR_FILENO);
};

}  // namespace foregone::detail::host
