#include "tests/ui/practice/student.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace halfplane::testing {
namespace {

constexpr auto numeral = R"((-?\d+(?:\.\d+)?))";

double square(double x) {
    return x * x;
}

double sigmoid(double x) {
    return 1 / (1 + std::exp(-x));
}

class Student {
public:
    Student(const Exercise& exercise, bool rounding) : rounding_(rounding) {
        for (const Block& block : exercise.statement.front().blocks) {
            if (const auto* table = std::get_if<CardTable>(&block)) {
                for (const std::vector<Formula>& row : table->rows) {
                    addPoint(row);
                }
            }
            text_ += formulaOf(block).toText().replace(u'−', '-') + '\n';
        }
    }

    std::vector<Worked> solve(ExerciseKind kind) && {
        constexpr std::array ways{&Student::perceptron, &Student::dualPerceptron, &Student::backpropagation,
                                  &Student::margin,     &Student::marginDual,     &Student::smo,
                                  &Student::kernel};
        (this->*ways.at(static_cast<int>(kind)))();
        return std::move(worked_);
    }

private:
    struct Given {
        Vec2 x;
        double y = 0;
        double alpha = 0;
    };
    using Slips = QMap<QString, double>;

    void addPoint(const std::vector<Formula>& row) {
        std::vector<double> numbers;
        const QString line = joined(row, words(" ")).toText().replace(u'−', '-');
        for (const QRegularExpressionMatch& match : QRegularExpression(numeral).globalMatch(line)) {
            numbers.push_back(match.captured().toDouble());
        }
        numbers.resize(5);
        points_.push_back({{numbers[1], numbers[2]}, numbers[3], numbers[4]});
    }

    double after(const QString& pattern) const {
        const QRegularExpressionMatch match = QRegularExpression(pattern + numeral).match(text_);
        if (!match.hasMatch()) {
            throw std::runtime_error(("the statement lacks " + pattern + " in\n" + text_).toStdString());
        }
        return match.captured(1).toDouble();
    }
    double read(const QString& name) const { return after("(?<![\\w^])" + name + " = "); }
    Vec2 readPair(const QString& name) const {
        return {after(name + " = \\("), after(name + " = \\([^,]+, ")};
    }
    int size() const { return static_cast<int>(points_.size()); }

    double answer(const QString& id, double right, const Slips& slips = {}, const Slips& chanceSlips = {}) {
        worked_.push_back({id, right, slips, chanceSlips});
        return rounding_ ? QString::number(right, 'g', 3).toDouble() : right;
    }

    template <class Wrong>
    int firstMistake(const Wrong& wrong) {
        const int first = static_cast<int>(after("from x_")) - 1;
        int chosen = -1;
        Slips slips;
        for (int k = 0; k < size(); ++k) {
            const int n = (first + k) % size();
            if (chosen < 0 && wrong(points_[n])) {
                chosen = n;
            } else {
                slips[wrong(points_[n]) ? "later-point" : "correct-point"] = n + 1;
            }
        }
        answer("point", chosen + 1, slips);
        return chosen;
    }

    void perceptron() {
        Vec2 w = readPair("w");
        double b = read("b");
        const double eta = read("η");
        const auto wrong = [&](const Given& p) { return (dot(w, p.x) + b >= 0) != (p.y == 1); };
        const auto [x, y, alpha] = points_.at(firstMistake(wrong));
        const double sum =
            answer("value", dot(w, x) + b, {{"no-bias", dot(w, x)}, {"bias-subtracted", dot(w, x) - b}});
        const double error =
            y - answer("output", sum >= 0 ? 1 : 0, {{"label-for-output", y}, {"minus-one", -1}});
        const auto update = [&](const QString& id, double old, double input) {
            return answer(id, old + eta * error * input,
                          {{"wrong-sign", old - eta * error * input}, {"no-eta", old + error * input}},
                          {{"only-change", eta * error * input}, {"unchanged", old}});
        };
        w.x = update("w1", w.x, x.x);
        w.y = update("w2", w.y, x.y);
        b = update("b", b, 1);
        answer("mistakes", static_cast<double>(std::ranges::count_if(points_, wrong)));
    }

    Vec2 weightsFromAlpha(bool withLabels = true) const {
        Vec2 w;
        for (const Given& p : points_) {
            w = w + p.alpha * (withLabels ? p.y : 1) * p.x;
        }
        return w;
    }

    void dualPerceptron() {
        double b = read("b");
        const double eta = read("η");
        const Given& other = points_[points_[0].y != points_[1].y ? 1 : 2];
        const double gram = dot(points_[0].x, other.x);
        answer("gram", gram, {{"dummy-input", gram + 1}},
               {{"labels-included", points_[0].y * other.y * gram}});
        const auto wrong = [&](const Given& p) { return p.y * (dot(weightsFromAlpha(), p.x) + b) <= 0; };
        auto& [x, y, alpha] = points_.at(firstMistake(wrong));
        const Vec2 old = weightsFromAlpha();
        answer("value", y * (dot(old, x) + b),
               {{"no-bias", y * dot(old, x)}, {"no-labels", y * (dot(weightsFromAlpha(false), x) + b)}},
               {{"no-label", dot(old, x) + b}});
        alpha = answer("alpha", alpha + eta, {{"no-eta", alpha + 1}}, {{"alpha-signed", alpha + eta * y}});
        b = answer("b", b + eta * y, {{"no-eta", b + y}, {"wrong-sign", b - eta * y}});
        answer("w1", weightsFromAlpha().x, {{"no-labels", weightsFromAlpha(false).x}, {"old-alpha", old.x}});
        answer("w2", weightsFromAlpha().y, {{"no-labels", weightsFromAlpha(false).y}, {"old-alpha", old.y}});
        answer("mistakes", static_cast<double>(std::ranges::count_if(points_, wrong)));
    }

    double unit(const QString& id, double sum, double threshold) {
        return answer(id, sigmoid(sum - threshold),
                      {{"threshold-added", sigmoid(sum + threshold)},
                       {"no-threshold", sigmoid(sum)},
                       {"no-sigmoid", sum - threshold},
                       {"exponent-sign", sigmoid(threshold - sum)}});
    }

    /// Works every hidden unit and weight, since the statement does not say which will be asked for.
    void backpropagation() {
        const std::array x{read("x_1"), read("x_2")};
        const std::array w{read("w_1"), read("w_2")};
        const double y = read("y");
        const double eta = read("η");
        const double theta = read("θ");
        const std::array b{unit("b1", read("v_11") * x[0] + read("v_21") * x[1], read("γ_1")),
                           unit("b2", read("v_12") * x[0] + read("v_22") * x[1], read("γ_2"))};
        const double out = unit("output", w[0] * b[0] + w[1] * b[1], theta);
        answer("error", square(out - y) / 2,
               {{"no-half", square(out - y)}, {"no-square", std::abs(out - y) / 2}});
        const double g = answer("g", out * (1 - out) * (y - out),
                                {{"wrong-sign", out * (1 - out) * (out - y)}, {"no-slope", y - out}});
        answer("theta", theta - eta * g,
               {{"wrong-sign", theta + eta * g}, {"no-eta", theta - g}, {"only-change", -eta * g}});
        for (const int h : {0, 1}) {
            const double slope = b[h] * (1 - b[h]);
            const double newW = answer(QString("w_%1^new").arg(h + 1), w[h] + eta * g * b[h],
                                       {{"no-eta", w[h] + g * b[h]},
                                        {"wrong-sign", w[h] - eta * g * b[h]},
                                        {"no-input", w[h] + eta * g}});
            const double e = answer(QString("e_%1").arg(h + 1), slope * w[h] * g,
                                    {{"updated-w", slope * newW * g},
                                     {"no-slope", w[h] * g},
                                     {"no-w", slope * g},
                                     {"wrong-sign", -slope * w[h] * g}});
            answer(QString("Δγ_%1").arg(h + 1), -eta * e, {{"wrong-sign", eta * e}, {"no-eta", -e}});
            for (const int i : {0, 1}) {
                answer(QString("Δv_%1%2").arg(i + 1).arg(h + 1), eta * e * x[i],
                       {{"no-eta", e * x[i]},
                        {"wrong-sign", -eta * e * x[i]},
                        {"no-input", eta * e},
                        {"g-for-e", eta * g * x[i]}});
            }
        }
    }

    /// Two support vectors are the nearest pair of opposite points.
    void margin() {
        int p = 0;
        int q = 0;
        double least = std::numeric_limits<double>::infinity();
        for (int m = 0; m < size(); ++m) {
            for (int n = 0; n < size(); ++n) {
                const double distance = length(points_[m].x - points_[n].x);
                if (points_[m].y > 0 && points_[n].y < 0 && distance < least) {
                    std::tie(p, q, least) = std::tuple(m, n, distance);
                }
            }
        }
        answer("positive", p + 1, {{"other-class", q + 1}});
        answer("negative", q + 1, {{"other-class", p + 1}});
        const Vec2 d = points_[p].x - points_[q].x;
        const auto weight = [&](const QString& id, double part) {
            return answer(
                id, 2 * part / dot(d, d),
                {{"wrong-sign", -2 * part / dot(d, d)}, {"no-two", part / dot(d, d)}, {"unscaled", part}});
        };
        const Vec2 w{weight("w1", d.x), weight("w2", d.y)};
        bias(-1, dot(w, points_[q].x));
        answer("width", least, {{"half-width", 1 / length(w)}, {"no-root", 2 / dot(w, w)}},
               {{"norm", length(w)}});
        answer("objective", dot(w, w) / 2, {{"no-square", length(w) / 2}, {"no-half", dot(w, w)}});
    }

    double bias(double y, double sum) {
        return answer("b", y - sum, {{"wrong-sign", sum - y}}, {{"on-boundary", -sum}});
    }

    /// Tries the stationary point and both edges, as Li Hang does.
    void marginDual() {
        const int lone = static_cast<int>(after("remove α_")) - 1;
        Given& p = points_[lone == 0 ? 1 : 0];
        Given& q = points_[lone == 2 ? 1 : 2];
        Given& s = points_[lone];
        const auto coefficient = [&](const QString& id, Vec2 u, Vec2 v) {
            return answer(id, dot(u, v) - dot(u, s.x) - dot(v, s.x) + dot(s.x, s.x),
                          {{"no-labels", dot(u, v) + dot(u, s.x) + dot(v, s.x) + dot(s.x, s.x)}},
                          {{"no-substitution", dot(u, v)}});
        };
        const double a = coefficient("A", p.x, p.x);
        const double b = coefficient("B", p.x, q.x);
        const double d = coefficient("D", q.x, q.x);
        const Vec2 peak = 2 / (a * d - b * b) * Vec2{d - b, a - b};
        const bool inside = peak.x >= 0 && peak.y >= 0;
        const Vec2 edge = a < d ? Vec2{2 / a, 0} : Vec2{0, 2 / d};
        const Vec2 best = inside ? peak : edge;
        p.alpha =
            answer("alphaP", best.x, inside ? Slips{{"factor", 2 * best.x}} : Slips{{"negative", peak.x}});
        q.alpha = answer("alphaQ", best.y, inside ? Slips() : Slips{{"off-edge", peak.y}});
        s.alpha = answer("alphaLone", p.alpha + q.alpha, {{"wrong-sign", -p.alpha - q.alpha}});
        const Vec2 w{answer("w1", weightsFromAlpha().x, {{"no-labels", weightsFromAlpha(false).x}}),
                     answer("w2", weightsFromAlpha().y, {{"no-labels", weightsFromAlpha(false).y}})};
        bias(q.y, dot(w, q.x));
        const double total = p.alpha + q.alpha + s.alpha;
        answer("Q", total - dot(w, w) / 2,
               {{"no-square", total - length(w) / 2},
                {"no-half", total - dot(w, w)},
                {"wrong-sign", dot(w, w) / 2 - total}});
    }

    void smo() {
        const Given& i = points_.at(static_cast<int>(read("i")) - 1);
        const Given& j = points_.at(static_cast<int>(read("j")) - 1);
        const double b = read("b");
        const double c = read("C");
        const auto error = [&](const QString& id, const Given& p) {
            const double f = dot(weightsFromAlpha(), p.x) + b;
            return answer(id, f - p.y, {{"no-label", f}},
                          {{"wrong-sign", p.y - f}, {"no-bias", f - b - p.y}});
        };
        const double errorI = error("Ei", i);
        const double gap = errorI - error("Ej", j);
        const double selves = dot(i.x, i.x) + dot(j.x, j.x);
        const double eta =
            answer("eta", selves - 2 * dot(i.x, j.x),
                   {{"kernel-added", selves + 2 * dot(i.x, j.x)}, {"no-two", selves - dot(i.x, j.x)}});
        const double peak =
            answer("unclipped", j.alpha + j.y * gap / eta,
                   {{"wrong-sign", j.alpha - j.y * gap / eta}, {"no-eta", j.alpha + j.y * gap}});
        const auto lowIf = [&](bool same) {
            return std::max(0.0, same ? i.alpha + j.alpha - c : j.alpha - i.alpha);
        };
        const auto highIf = [&](bool same) {
            return std::min(c, same ? i.alpha + j.alpha : c + j.alpha - i.alpha);
        };
        const double low =
            answer("L", lowIf(i.y == j.y), {}, {{"wrong-case", lowIf(i.y != j.y)}, {"box-only", 0}});
        const double high =
            answer("H", highIf(i.y == j.y), {}, {{"wrong-case", highIf(i.y != j.y)}, {"box-only", c}});
        const bool clipped = peak < low || peak > high;
        const double newJ =
            answer("alphaJ", std::clamp(peak, low, high), clipped ? Slips{{"no-clip", peak}} : Slips());
        answer("alphaI", i.alpha + i.y * j.y * (j.alpha - newJ),
               {{"wrong-sign", i.alpha - i.y * j.y * (j.alpha - newJ)}},
               {{"no-clip", i.alpha + i.y * j.y * (j.alpha - peak)}, {"unchanged", i.alpha}});
    }

    void kernel() {
        const bool gaussian = text_.contains("exp");
        const double parameter = gaussian ? read("σ") : after("z \\+ ");
        const std::array x{points_[0].x, points_[1].x, readPair("x_3")};
        const auto k = [&](int m, int n) {
            const QString id = QString("K%1%2").arg(m + 1).arg(n + 1);
            const double product = dot(x.at(m), x.at(n));
            const double distance = length(x.at(m) - x.at(n));
            const double width = 2 * square(parameter);
            return gaussian ? answer(id, std::exp(-square(distance) / width),
                                     {{"no-square", std::exp(-distance / width)},
                                      {"no-two", std::exp(-square(distance / parameter))},
                                      {"exponent-sign", std::exp(square(distance) / width)}})
                            : answer(id, square(product + parameter),
                                     {{"no-square", product + parameter}, {"no-constant", square(product)}});
        };
        const double both = x[0].x * x[0].y;
        answer("feature", std::sqrt(2 * square(both)) * (both < 0 ? -1 : 1),
               {{"no-root", 2 * both}, {"no-factor", both}});
        const double k11 = k(0, 0);
        const double k22 = k(1, 1);
        const double k12 = k(0, 1);
        const double d2 = answer("distance", k11 + k22 - 2 * k12,
                                 {{"no-two", k11 + k22 - k12}, {"in-plane", square(length(x[0] - x[1]))}});
        const double alpha = answer("alpha", 2 / d2, {{"no-two", 1 / d2}, {"no-square", 2 / std::sqrt(d2)}});
        const double b = gaussian ? 0 : bias(1, alpha * (k11 - k12));
        const double k13 = k(0, 2);
        const double k23 = k(1, 2);
        answer("f", alpha * (k13 - k23) + b,
               {{"no-labels", alpha * (k13 + k23) + b}, {"no-alpha", k13 - k23 + b}});
    }

    bool rounding_;
    QString text_;
    std::vector<Given> points_;
    std::vector<Worked> worked_;
};

} // namespace

std::vector<Worked> solveByHand(const Exercise& exercise, bool rounding) {
    return Student(exercise, rounding).solve(exercise.kind);
}

} // namespace halfplane::testing
