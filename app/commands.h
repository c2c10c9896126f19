#pragma once

/// Each command makes the Qt application that it needs, and returns the exit status or throws.
namespace halfplane {

int openWindow(int& argc, char** argv);
int train(int& argc, char** argv);
int inspect(int& argc, char** argv);
int lessons(int& argc, char** argv);
int render(int& argc, char** argv);

} // namespace halfplane
