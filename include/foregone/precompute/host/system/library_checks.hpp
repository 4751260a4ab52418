/// Has either standard library check indices, as a constant evaluation does. It must come before
/// the library's first header.
#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier)
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif
// That header came with libc++ 19. Apple's Clang has version numbers of its own, which say nothing
// of it.
#if !__has_include(<__configuration/abi.h>)
#undef _LIBCPP_ENABLE_ASSERTIONS
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#endif
// NOLINTEND(bugprone-reserved-identifier)
