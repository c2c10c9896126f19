// The words of the glossary. A letter has one entry in each model, which gives all its meanings there.

#include "ui/explain/glossary.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

class Entries {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    Entries() {
        signs();
        functions();
        data();
        learning();
        boundaries();
        perceptron();
        networks();
        backpropagation();
        rbf();
        margins();
        solver();
        kernels();
    }

    std::vector<GlossaryEntry> all;

private:
    /// The entries that follow are for these kinds of model.
    void within(const QStringList& models) { models_ = models; }

    /// Spaces part the symbols, and semicolons the names.
    void symbol(const QString& symbols, const QString& names, const QString& meaning) {
        all.push_back({models_, symbols.split(' ', Qt::SkipEmptyParts), names.split("; "), meaning});
    }

    void term(const QString& symbols, const QString& names, const QString& meaning) {
        symbol(symbols, names, meaning);
        all.back().isTerm = true;
    }

    void term(const QString& names, const QString& meaning) { term({}, names, meaning); }

    void signs() {
        within({});
        symbol("∑ Σ", tr("sum"), tr("Adds up what follows, once for each value of the index under it."));
        symbol("Δ", tr("change"), tr("What this step adds to the quantity after it."));
        term("∂", tr("derivative"),
             tr("A slope: how fast one quantity changes when another is nudged and all else stays."));
        term("∇", tr("gradient"),
             tr("The slopes of the error, one for each weight. It points uphill, so learning goes the other "
                "way."));
        symbol("←", tr("becomes"), tr("The left side is replaced by the value on the right."));
        symbol("→", tr("goes to"), tr("The value before this step, and the value after it."));
        symbol("⇒", tr("implies"), tr("If the left side holds, so does the right."));
        symbol("∈", tr("is in"), tr("Is a member of the set on the right."));
        symbol("∅", tr("empty set"), tr("A set with nothing in it."));
        symbol("∞", tr("infinity"), tr("There is no limit."));
        symbol("‖", tr("length"),
               tr("‖v‖ is the length of a vector: the root of the sum of its entries' squares."));
        symbol("|", tr("size"),
               tr("|a| is a number without its sign. Of a set, it is how many members it has."));
        term("T", tr("inner product"),
             tr("wᵀx, or w·x: multiply two vectors entry by entry, and add up. The T turns a column into a "
                "row."));
        symbol("′", tr("prime"),
               tr("f′ is the slope of f. On another letter it marks a second quantity of the same kind."));
        symbol("new", tr("new"), tr("The value after this step."));
    }

    void functions() {
        within({});
        symbol("exp", tr("exponential"),
               tr("2.718… to this power. It is 1 at 0, and falls towards 0 for negative numbers."));
        symbol("ln", tr("natural logarithm"),
               tr("The inverse of exp. It is 0 at 1, and very negative near 0."));
        term("tanh", tr("tanh"), tr("An S-shaped curve that squeezes any number to between −1 and 1."));
        symbol("sin", tr("sine"),
               tr("A wave between −1 and 1. As an extra input it lets a boundary repeat."));
        symbol("max", tr("largest"),
               tr("The largest of these numbers. With unknowns under it: choose them to make what follows "
                  "largest."));
        symbol("min", tr("smallest"),
               tr("The smallest of these numbers. With unknowns under it: choose them to make what follows "
                  "smallest."));
        symbol("sgn", tr("step function"),
               tr("1 for a positive number and 0 for a negative one. Zhou Zhihua gives 0 the value 1."));
        symbol("sign", tr("sign"), tr("1 for a positive number, −1 for a negative one, and 0 for 0."));
    }

    void data() {
        within({});
        symbol("x", tr("input"),
               tr("What is known of a point, such as its two coordinates. A bold x is a whole point, and x₁ "
                  "is one input."));
        symbol("y", tr("target"),
               tr("The right answer for a point: its class written as a number, or the value to fit."));
        symbol("ŷ", tr("prediction"),
               tr("The model's answer for a point, to be compared with the target y."));
        term(tr("training point"), tr("A point that the model learns from."));
        term(tr("held out; held-out; test point"),
             tr("Kept back from training, to show how the model does on points that it has never seen."));
        term(tr("standardised; standardise"), tr("Shifted and rescaled to a mean of 0 and a spread of 1, so "
                                                 "that no input counts more because of its units."));
        term(tr("class weight"),
             tr("Makes mistakes on a rare class cost more, so that every class counts the same."));
        term(tr("regression"), tr("Predicting a number instead of a class."));
        term(tr("residual"), tr("A point's target less the model's prediction."));
        term(tr("RMSE"),
             tr("The typical size of a miss, in the target's units: the root of the mean squared residual."));
        term(tr("R²"), tr("The share of the targets' variation that the fit explains: 1 is perfect, and 0 is "
                          "no better than their mean."));
        term(tr("ROC; AUC"), tr("The curve of true against false alarms as the threshold moves. The area "
                                "under it, AUC, is 1 at best and ½ for guessing."));
        term(tr("cross-validation"),
             tr("Holds out each part of the points in turn, trains on the rest, and averages the scores."));
    }

    void learning() {
        within({});
        term("w", tr("weight"),
             tr("A number that says how much one input or unit counts, and in which direction. Learning "
                "adjusts the weights."));
        term(tr("loss"), tr("One number for how wrong the model is. Learning tries to make it small."));
        term(tr("epoch"), tr("One pass through all the training points."));
        term(tr("converge; converged"), tr("Training has reached its goal, so no further step is needed."));
        term(tr("diverge; diverged"), tr("The numbers grew out of control instead of settling."));
        term(tr("overfitting; overfit"),
             tr("Learning the noise of the training points, and so doing worse on new ones."));
        term(tr("seed"), tr("The number that fixes every random choice, so that a run can be repeated."));
        term(tr("perceptron"),
             tr("One unit that draws a straight boundary, and shifts it after each mistake."));
        term(tr("SVM; support vector machine"),
             tr("A model that looks for the boundary with the widest margin."));
        term(tr("BP; backpropagation"),
             tr("Trains a network by passing the error back through it, to find each weight's share."));
        term(tr("RBF; radial basis function"),
             tr("A bump that is highest at its centre. An RBF network adds up several."));
        within({"perceptron", "bp", "rbf"});
        term("η", tr("learning rate"),
             tr("The size of a step. Too small is slow, and in a network too large overshoots."));
        within({"perceptron", "rbf", "svm"});
        term("b", tr("bias"),
             tr("A number that is added whatever the input. It shifts the boundary or the curve."));
    }

    void boundaries() {
        within({});
        term(tr("boundary"), tr("Where the model's answer changes from one class to another."));
        term(tr("hyperplane"), tr("A flat boundary: a line with two inputs, a plane with three, and so on."));
        term(tr("separable; separability"), tr("Some flat boundary has each class wholly on its own side."));
        term(tr("convex hull; hull"), tr("The shape of a rubber band around a class's points. A line can "
                                         "part two classes exactly when their hulls do not meet."));
        term(tr("feature space"), tr("The space of new inputs that are worked out from the old. A flat "
                                     "boundary there can be curved on the plot."));
        within({"perceptron", "svm"});
        term(tr("margin"), tr("The room between the boundary and the nearest points. An SVM makes this strip "
                              "as wide as it can."));
        symbol(
            "f", tr("score"),
            tr("The model's value at a position. Its sign gives the class; in a fit it is the prediction."));
        symbol("i j", tr("a point's number"),
               tr("Stands for any one point, or for one that this step has chosen."));
        term(tr("Gram matrix; Gram"),
             tr("The table of inner products, or kernel values, of every pair of points."));
        term(tr("Cover's theorem"), tr("The more dimensions points are mapped into, the likelier it is that "
                                       "a flat boundary parts them."));
        term(tr("hinge loss; hinge"),
             tr("0 for a point beyond the margin on its own side, and otherwise how far it falls short."));
    }

    void perceptron() {
        within({"perceptron"});
        symbol("x̂", tr("input with a 1 added"),
               tr("A point's inputs and then a 1, so that the bias can be treated as one more weight."));
        symbol("ŵ", tr("weights with the bias"), tr("The weights and then the bias, as one vector."));
        symbol("M", tr("mistakes"), tr("The set of training points that are wrong now."));
        symbol("L", tr("perceptron loss"),
               tr("How far the mistakes' scores are on the wrong side of 0, added up."));
        symbol("d", tr("distance"), tr("How far the point is from the boundary."));
        term("γ̂", tr("functional margin"),
             tr("A point's score times its y of ±1: positive on its own side, negative on the wrong one."));
        term("γ", tr("geometric margin"),
             tr("A point's distance from the boundary, negative on the wrong side. In Novikoff's bound, the "
                "least of these under a boundary that works."));
        symbol("ρ", tr("least margin"),
               tr("How far the nearest x̂ is from a plane through the origin that parts the classes."));
        symbol("R", tr("radius"), tr("The length of the longest input, with its 1 added."));
        symbol("k", tr("updates"), tr("How many updates there have been."));
        symbol("n", tr("updates on a point"), tr("How often this point has been the mistake to learn from."));
        symbol("α", tr("a point's coefficient"),
               tr("In the dual form, how much a point counts in the weights: η times the updates on it."));
        term(tr("dual form"),
             tr("The same perceptron, which keeps a count for each point instead of the weights."));
        term("pocket", tr("pocket"),
             tr("A copy of the weights with the fewest mistakes so far, for data that no line parts."));
        term(tr("Novikoff"),
             tr("He proved that on separable data a perceptron stops, and the sooner the wider the margin."));
    }

    void networks() {
        within({"bp", "rbf"});
        term(tr("hidden unit; hidden layer; unit"),
             tr("A unit turns its inputs into one number. Hidden ones lie between the inputs and the output, "
                "and let the result bend."));
        term("E", tr("error"),
             tr("How far the outputs are from the targets, usually half the squared difference. Eₖ is one "
                "point's, and E the mean."));
        symbol("k", tr("a point's number"), tr("Stands for the point that is being learnt from."));
        symbol("j", tr("an output's number"), tr("Stands for any one output, or unit of the next layer."));
        term(tr("chain rule"), tr("The slope along a chain of steps is the product of the steps' slopes."));
        term(tr("local minimum; local minima"),
             tr("Weights that no small change improves, though better ones may lie elsewhere."));
    }

    void backpropagation() {
        within({"bp"});
        symbol(
            "i", tr("an input's number"),
            tr("Stands for any one input, or unit of the layer before. In a penalty it counts the weights."));
        symbol("h", tr("a hidden unit's number"), tr("Stands for any one hidden unit."));
        symbol("v", tr("hidden weight"),
               tr("The weight on an edge into a hidden unit. Its indices say from where, and to where."));
        symbol("α", tr("a hidden unit's sum"), tr("Its inputs times their weights, added up."));
        symbol("β", tr("an output's sum"),
               tr("The values of the layer before times their weights, added up."));
        symbol("γ", tr("a hidden unit's threshold"), tr("It is subtracted from the unit's sum α."));
        symbol("θ", tr("an output's threshold"), tr("It is subtracted from the output's sum β."));
        term(tr("threshold"), tr("The level that a unit's sum is measured against. It is learnt like a "
                                 "weight, and is a bias with the opposite sign."));
        symbol("b", tr("a hidden unit's value"),
               tr("What it passes on to the next layer. In this model it is no bias."));
        term("f", tr("activation; sigmoid"),
             tr("The curve that turns a unit's sum into its value. The sigmoid squeezes any number to "
                "between 0 and 1."));
        symbol("z", tr("any number"), tr("What goes into the activation: a unit's sum less its threshold."));
        symbol("g", tr("output gradient"),
               tr("How fast the error falls as an output's sum rises. If it is positive, the output should "
                  "rise."));
        symbol("e", tr("hidden gradient"),
               tr("How fast the error falls as a hidden unit's sum rises: its share of the blame."));
        symbol("c", tr("class weight"),
               tr("The factor on this point's error that makes every class count the same."));
        symbol("m", tr("number of points"),
               tr("How many points there are; with y under it, in this point's class. In Adam, with t under "
                  "it, the running mean of the gradient."));
        term("λ", tr("penalty; regularisation"),
             tr("A price on large weights, against overfitting. The error has the share λ, and the penalty "
                "the rest."));
        term("μ", tr("momentum"), tr("The share of a weight's last change that is added to this one."));
        symbol("last", tr("last"), tr("From the update before this one."));
        symbol("ε", tr("a tiny number"),
               tr("The nudge by which a slope is measured. In Adam it keeps a division from being by 0."));
        term(tr("Adam"),
             tr("A rule that gives each weight its own size of step, from running means of its gradient."));
        symbol("G", tr("this weight's gradient"),
               tr("The slope of the error, with any penalty, along this weight."));
        symbol("s", tr("mean square"), tr("Adam's running mean of the squared gradient."));
        symbol("m̂ ŝ", tr("corrected mean"),
               tr("One of Adam's running means, scaled up to make up for its start at 0."));
        symbol("t", tr("update number"), tr("Counts the updates, from 1."));
        term(tr("ReLU"), tr("An activation that passes positive numbers on, and makes negative ones 0."));
        term(tr("saturated; saturate"),
             tr("So far out on the activation's flat part that there is no slope to learn by."));
        term(tr("cross-entropy"), tr("An error that reads the output as a probability, and grows without "
                                     "limit for a confident mistake."));
        term(tr("logistic regression"),
             tr("One sigmoid unit, trained on the cross-entropy. Its boundary is straight."));
        term(tr("batch; accumulated"),
             tr("One update from the mean of several points. Accumulated BP takes them all at once."));
        term(tr("early stopping; validation"),
             tr("Some points are set aside, and training ends when the error on them stops falling."));
    }

    void rbf() {
        within({"rbf"});
        symbol("i", tr("a unit's number"), tr("Stands for any one hidden unit."));
        term("c", tr("centre"), tr("The position at which a unit responds most."));
        term("ρ", tr("response"),
             tr("1 for a point at the unit's centre, and falling towards 0 with distance."));
        symbol("β", tr("narrowness"),
               tr("How fast a unit's response falls with distance. A larger β makes a narrower bump."));
        symbol("σ", tr("width"), tr("The distance at which a unit's response has fallen to 0.61."));
        symbol("φ", tr("output"),
               tr("The network's answer: the responses times their weights, and the bias, added up."));
        symbol("e", tr("Euler's number"), tr("2.718…, the base of exp."));
        symbol("n", tr("number of points"), tr("How many points have joined this centre."));
        symbol("x̄", tr("mean"), tr("The middle of the points that have joined this centre."));
        term(tr("k-means"), tr("Places centres among the points: each point joins its nearest centre, each "
                               "centre moves to the middle of its points, and so on."));
    }

    void margins() {
        within({"svm"});
        term(tr("support vector"), tr("A point that the result rests on: its pull, or multiplier, is not 0. "
                                      "Only these points are needed to predict."));
        term("S", tr("free support vector"),
             tr("One whose multiplier is above 0 and under its limit. It lies just on the margin's edge. S "
                "is the set of them."));
        symbol("s t", tr("a support vector's number"),
               tr("Stands for any one point in a sum. Those that are no support vectors add nothing."));
        term("α", tr("multiplier; pull"),
             tr("How hard a point pulls on the result. Most points end with 0; the others are the support "
                "vectors."));
        symbol("α̂", tr("multiplier above the tube"),
               tr("In a fit, α̂ pulls the curve up towards its point, and α pulls it down."));
        term("ξ ξ̂", tr("slack"),
             tr("How far a point intrudes into the margin; beyond 1 it is on the wrong side. In a fit, how "
                "far it lies below (ξ) or above (ξ̂) the tube."));
        term("C", tr("penalty"),
             tr("The price of slack, and the limit on each multiplier. A large C fits the points closely; a "
                "small one forgives them."));
        term(tr("hard margin"), tr("No point may lie inside the margin or on the wrong side."));
        term(tr("soft margin"), tr("Points may lie inside the margin or on the wrong side, at a price."));
        term("ε", tr("tube"),
             tr("The band that reaches ε above and below a fitted curve. A miss within it costs nothing."));
        symbol("ν", tr("share of support vectors"),
               tr("At least this share of the points are support vectors, and at most this share intrude "
                  "into the margin or are outliers."));
        symbol("ρ", tr("margin level"),
               tr("The value of y times the unscaled score at the margin's edge. Dividing by it puts that "
                  "edge at 1."));
        symbol("v", tr("unscaled weights"), tr("A ν-SVM's weights before they are divided by ρ."));
        symbol("r", tr("a class's level"),
               tr("In a ν-SVM, the score without its bias at one class's edge of the margin."));
        symbol("m", tr("number of points"),
               tr("How many training points there are; with + or − under it, in that class."));
        symbol("k", tr("number of classes"), tr("How many classes the training points have."));
        term(tr("outlier; one-class"), tr("A one-class SVM ignores labels and outlines where the points lie. "
                                          "A point outside the outline is an outlier."));
    }

    void solver() {
        within({"svm"});
        term("P", tr("primal problem; primal"),
             tr("The problem as it is first put: find the weights with the widest margin and the least "
                "slack. P is its cost, to be made small."));
        term("Q", tr("dual objective; dual problem; dual"),
             tr("The same problem, put in terms of the multipliers. Training raises its score Q until it "
                "meets the primal's cost P."));
        term(tr("progress"),
             tr("A score that every step of training raises. Books call it the dual objective."));
        term(tr("ceiling"), tr("Progress can never pass it, so training is over when the two meet. Books "
                               "call it the primal objective."));
        term(tr("duality gap"),
             tr("P − Q: at most this much is left to gain. It is 0 at the best solution."));
        term("L", tr("Lagrangian"),
             tr("The cost with each constraint added, times its multiplier. In a step of SMO, L is instead "
                "the lowest value allowed for a multiplier."));
        symbol("H", tr("upper end"), tr("The highest value that this step may give the multiplier."));
        symbol("μ μ̂", tr("the slack's multiplier"),
               tr("It keeps the slack from being negative, and drops out of the dual."));
        term(tr("constraint"), tr("A condition that a solution must meet."));
        term(tr("stationary point"), tr("Where every slope is 0."));
        term(tr("KKT"), tr("The Karush–Kuhn–Tucker conditions, the test of a best solution: a point clear of "
                           "the margin has no multiplier, and one inside it has the largest allowed."));
        term(tr("SMO"),
             tr("Sequential minimal optimisation: trains an SVM by improving two multipliers at a time."));
        term(tr("tolerance"),
             tr("Training ends once no pair of points breaks the KKT conditions by this much."));
        symbol("E", tr("error"),
               tr("A point's score less the score that it would have on its edge of the margin or tube."));
        term("η", tr("curvature"),
             tr("How sharply Q bends along this pair's move: the larger, the shorter the move. In an SVM it "
                "is no learning rate."));
        term("clip", tr("clip"),
             tr("Keeps a number between two ends: if it lies beyond one, that end is taken."));
        symbol("∗", tr("before clipping"), tr("The best value if there were no limits."));
        symbol("a", tr("trial value"), tr("Any value that the multiplier might take."));
        symbol("β", tr("either multiplier"), tr("In a fit, SMO's name for an α̂ or an α alike."));
        symbol("z", tr("sign, or second point"),
               tr("In a fit, +1 for a multiplier that pulls up and −1 for one that pulls down. A bold z is a "
                  "kernel's second point."));
    }

    void kernels() {
        within({"svm"});
        term("K", tr("kernel"),
             tr("A measure of how alike two points are. It stands for their inner product in feature space, "
                "and lets the result curve."));
        symbol("φ", tr("feature map"),
               tr("Takes a point into feature space. With a kernel it never has to be worked out."));
        symbol("γ", tr("the kernel's scale"),
               tr("In a Gaussian or Laplacian kernel, a larger γ gives each point a shorter reach and the "
                  "result more wiggles. In others it scales the inner product."));
        symbol("σ", tr("the kernel's width"),
               tr("How far a point's influence reaches. For a Gaussian, γ = 1/(2σ²)."));
        symbol("c", tr("the kernel's constant"),
               tr("It is added to the inner product in a polynomial or sigmoid kernel."));
        symbol("q", tr("degree"), tr("The highest power in a polynomial kernel."));
        term(
            tr("Gaussian"),
            tr("A kernel that is 1 for two points in one place, and falls smoothly towards 0 as they part."));
        term(tr("Mercer's condition; Mercer"), tr("What a kernel must meet to be an inner product in some "
                                                  "space: no Gram matrix has a negative eigenvalue."));
    }

    QStringList models_;
};

} // namespace

std::vector<GlossaryEntry> glossaryEntries() {
    return Entries().all;
}

} // namespace halfplane
