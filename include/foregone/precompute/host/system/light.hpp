/// In place of <chrono> and <memory>, which would add a tenth to the turn of a short search.
#pragma once

#include <cstdint>

#include <sys/time.h>

namespace foregone::detail::host {

inline std::int64_t microseconds() {
    timeval now{};
    gettimeofday(&now, nullptr);
    return std::int64_t{now.tv_sec} * 1'000'000 + now.tv_usec;
}

/// For an object that may be too large for the stack.
template <class T>
class on_heap {
public:
    explicit on_heap(const auto&... arguments) : object_{new T(arguments...)} {}
    on_heap(const on_heap&) = delete;
    ~on_heap() { delete object_; }

    T& operator*() const { return *object_; }
    T* operator->() const { return object_; }

private:
    T* object_;
};

}  // namespace foregone::detail::host
