#pragma once

#include <functional>
#include <string>

namespace halfplane::bench {

/// Adds a group of rows, which `./dev bench NAME` runs alone. Keep the result in a namespace-scope constant.
bool add(const std::string& name, std::function<void()> rows);

/// The same for a group that takes so long that it runs only when named.
bool addOnRequest(const std::string& name, std::function<void()> rows);

/// The shortest of several timings of `work`, in seconds. Quick work is repeated more often.
double seconds(const std::function<void()>& work);

/// Prints our time beside a peer's, and their ratio beside the goal.
void compare(const std::string& work, double ours, const std::string& peer, double theirs, double goalRatio);

/// Prints a time that has no peer, beside its limit.
void report(const std::string& work, double ours, double limitSeconds);

} // namespace halfplane::bench
