/// Finds stalls and endless recursion on Windows. The program includes it after the user's header,
/// which the macros of Windows, such as IN and OUT, could break.
#pragma once

#ifdef _WIN32

#include <cstdint>

#include <errhandlingapi.h>
#include <processthreadsapi.h>
#include <synchapi.h>

#include "faults.hpp"

namespace foregone::detail::host {

/// Windows has no signal for a timer. So a thread watches the search, and moves it out of a stall.
inline DWORD WINAPI watch_for_stalls(void* search) {
    constexpr DWORD tenth = 100;
    for (;; ResumeThread(search)) {
        Sleep(tenth);
        SuspendThread(search);
        CONTEXT registers{};
        registers.ContextFlags = CONTEXT_CONTROL;
        if (GetThreadContext(search, &registers) == 0 || !has_stalled()) continue;
        // As if it had been called: below the frame that is in use, and aligned but for a return
        // address.
        constexpr std::uintptr_t clearance = 256;
#if defined(__x86_64__)
        registers.Rsp = (registers.Rsp - clearance) / 16 * 16 - 8,
        registers.Rip = reinterpret_cast<std::uintptr_t>(&leave_stalled_code);
#elif defined(__aarch64__)
        registers.Sp = (registers.Sp - clearance) / 16 * 16,
        registers.Pc = reinterpret_cast<std::uintptr_t>(&leave_stalled_code);
#else
        registers.Esp = (registers.Esp - clearance) / 16 * 16 - 4,
        registers.Eip = reinterpret_cast<std::uintptr_t>(&leave_stalled_code);
#endif
        SetThreadContext(search, &registers);
    }
}

/// The C library has no signal for a stack that is full.
inline LONG WINAPI watch_for_overflow(EXCEPTION_POINTERS* fault) {
    if (fault->ExceptionRecord->ExceptionCode == STATUS_STACK_OVERFLOW) on_fault(SIGSEGV);
    return EXCEPTION_CONTINUE_SEARCH;
}

inline void start_watchdog() {
    AddVectoredExceptionHandler(1, watch_for_overflow);
    CreateThread(nullptr, 0, watch_for_stalls,
                 OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId()), 0, nullptr);
}

}  // namespace foregone::detail::host

#endif
