"""The usual way to draw an SVM in Python, as the peer of `halfplane render`.

Usage: sklearn_figure.py POINTS.csv C GAMMA FIGURE.png
"""

import sys

import numpy as np
from matplotlib.figure import Figure
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.svm import SVC


def draw(points_path: str, c: float, gamma: float, figure_path: str) -> None:
    """Draws regions, margins, points and support vectors at 1920 x 1080.

    The grid is scikit-learn's default of 100 x 100, where ours is every pixel.
    """
    table = np.loadtxt(points_path, delimiter=",", skiprows=1)
    points, labels = table[:, :2], table[:, 2]
    svm = SVC(C=c, gamma=gamma).fit(points, labels)

    figure = Figure(figsize=(12, 6.75), dpi=160)
    axes = figure.subplots()
    shown = DecisionBoundaryDisplay.from_estimator(
        svm, points, ax=axes, alpha=0.4, response_method="decision_function"
    )
    axes.contour(shown.xx0, shown.xx1, shown.response, [-1, 0, 1], colors="k")
    axes.scatter(*points.T, c=labels)
    axes.scatter(*svm.support_vectors_.T, s=120, fc="none", ec="k")
    figure.savefig(figure_path)


if __name__ == "__main__":
    draw(sys.argv[1], float(sys.argv[2]), float(sys.argv[3]), sys.argv[4])
