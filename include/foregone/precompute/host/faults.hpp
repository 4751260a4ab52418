/// What would be a compile error is a signal on the host, whose program is built to trap on
/// undefined behaviour.
#pragma once

#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace foregone::detail::host {

/// Ends the program, and so the build step.
[[noreturn]] inline void fail(const std::string& message) {
    std::fprintf(stderr, "foregone: %s\n", message.c_str());
    std::_Exit(EXIT_FAILURE);
}

inline std::jmp_buf* recovery = nullptr;

inline void on_fault(int /*signal*/);

inline void catch_faults() {
    for (const int signal : {SIGILL, SIGFPE, SIGSEGV, SIGABRT}) std::signal(signal, on_fault);
#ifdef SIGTRAP  // It is what a trap raises on Arm.
    std::signal(SIGTRAP, on_fault);
    // A handler that leaves by a jump leaves its signal blocked.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
#endif
}

inline void on_fault(int /*signal*/) { std::longjmp(*recovery, 1); }

/// Calls `work`, and returns false if that faults. It is then abandoned where it was, so all that
/// needs a destructor should be the caller's.
bool survives(const auto& work) {
    std::jmp_buf here;
    std::jmp_buf* const outer = recovery;
    if (setjmp(here) != 0) {
        recovery = outer;
        catch_faults();
        return false;
    }
    recovery = &here;
    work();
    recovery = outer;
    return true;
}

[[noreturn]] inline void fail_on_fault() {
    fail(
        "the problem's own code did what a constant evaluation would refuse: an overflow, a "
        "division by zero, a bad shift or an index out of range. To see where, run this "
        "command in a debugger.");
}

}  // namespace foregone::detail::host
