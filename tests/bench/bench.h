#pragma once

#include <functional>
#include <string>
#include <vector>

namespace halfplane::bench {

/// Adds a group of rows, which `./dev bench NAME` runs alone. Keep the result in a namespace-scope constant.
bool add(const std::string& name, std::function<void()> rows);

/// The same for a group that takes so long that it runs only when named.
bool addOnRequest(const std::string& name, std::function<void()> rows);

/// The shortest of several timings of `work`, in seconds. Quick work is repeated more often.
double seconds(const std::function<void()>& work);

/// The same in processor time, which other programs disturb less. For work on one thread.
double cpuSeconds(const std::function<void()>& work);

/// Times our work with cpuSeconds() on the best vector target, and on AVX2 too if that is not the best, and
/// prints each time beside the peer's. On AVX2 the goal is only not to lose. Returns our times by target.
std::vector<std::pair<std::string, double>> race(const std::string& work, const std::function<void()>& ours,
                                                 const std::string& peer, double theirs, double goalRatio);

/// Prints our time beside a peer's, and their ratio beside the goal.
void compare(const std::string& work, double ours, const std::string& peer, double theirs, double goalRatio);

/// Prints a time that has no peer, beside its limit.
void report(const std::string& work, double ours, double limitSeconds);

} // namespace halfplane::bench
