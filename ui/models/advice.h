#pragma once

#include "core/training/run.h"
#include "ui/models/presenter.h"

#include <stop_token>

/// Advice that has been tried. A presenter only names candidates; each is trained here, and offered if it
/// helps.
namespace halfplane {

/// How long a user is kept waiting for the trials of one sentence.
inline constexpr std::chrono::seconds advicePatience{3};

/// The sentence with its best candidates as remedies, each labelled with its effect, and with the cause that
/// they bear out. As its aim is, a candidate helps if its run ends soundly, or removes a quarter of the
/// training mistakes, or of a fit's squared error, or of what the balanced accuracy lacks. One that has not
/// ended within ten times this run's steps, or its share of the time, is not offered. This trains, so it is
/// not for the GUI thread.
Sentence withAdvice(Sentence sentence, const Frame& frame, const std::stop_token& stop = {},
                    Clock::time_point deadline = Clock::time_point::max());

/// The frame's sentence and its tried advice, as lines of text.
QString advisedSentenceText(const FramePtr& frame);

/// Candidates that several models have.
Sentence::Remedy settingOption(const QString& label, const std::string& key, const OptionValue& value);
/// Adds nothing if the scene is standardised already.
void suggestStandardising(Sentence& sentence, const Scene& scene, const QString& cause = {});
/// Adds nothing unless the share of right points hides a small class that is mostly wrong.
void suggestBalancing(Sentence& sentence, const Frame& frame);
/// Multiplies a number among the frame's options, as far as its range allows.
void suggestScaling(Sentence& sentence, const Frame& frame, const QString& label, const std::string& key,
                    double factor, const QString& cause = {});

} // namespace halfplane
