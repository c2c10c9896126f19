#pragma once

#include <QApplication>

#include <memory>

namespace halfplane {

/// If Qt finds no display, this says so and exits with status 2.
std::unique_ptr<QApplication> applicationOnDisplay(int& argc, char** argv);

/// An application that paints only into memory.
std::unique_ptr<QApplication> applicationWithoutDisplay(int& argc, char** argv);

} // namespace halfplane
