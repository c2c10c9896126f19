#include "core/data/random.h"
#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "ui/explain/glossary.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/card_choice.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/models/task_switch.h"
#include "ui/scene/scene_run.h"

#include <QRegularExpression>

namespace halfplane {
namespace {

/// Small tables of one, two and many inputs, with some points held out.
std::vector<Scene> scenesOf(Task task) {
    std::vector<Scene> scenes(3, {.testFraction = 0.2});
    scenes[0].load(Recipe{task == Task::Fit ? DatasetId::Sine : DatasetId::Moons, 20});
    scenes[1].load(Recipe{DatasetId::Iris});
    scenes[2].load(Recipe{DatasetId::Watermelon3});
    if (task == Task::Fit) {
        scenes[1].setColumns({0, 2}, 3);
        scenes[2].setColumns({0, 3, 6}, 7);
    } else {
        scenes[1].setColumns({2});
    }
    return scenes;
}

/// The defaults, and each other choice of each option that has a control in this task.
std::vector<std::pair<std::string, OptionValues>> variantsOf(const Presenter& presenter, Task task) {
    std::vector<std::pair<std::string, OptionValues>> variants{{"defaults", {}}};
    const OptionValues usual = roughOptions({std::string(presenter.kind.id)}, {}, task);
    for (const OptionText& text : presenter.words.options()) {
        const OptionSpec& spec = *presenter.kind.option(text.key);
        if (spec.kind != OptionSpec::Kind::Choice || text.task.value_or(task) != task) {
            continue;
        }
        for (const std::string_view choice : spec.choices) {
            if (const OptionValue value = std::string(choice); value != usual.at(text.key)) {
                variants.push_back({text.key + '=' + std::string(choice), {{text.key, value}}});
            }
        }
    }
    return variants;
}

void addEveryModel() {
    QTest::addColumn<std::vector<Scene>>("scenes");
    for (const Presenter* presenter : presenters()) {
        const std::string kind(presenter->kind.id);
        for (const Task task : {Task::Classify, Task::Fit}) {
            if (!offers(*presenter, task)) {
                continue;
            }
            for (const auto& [name, options] : variantsOf(*presenter, task)) {
                std::vector<Scene> scenes = scenesOf(task);
                for (Scene& scene : scenes) {
                    scene.model = {kind, {{kind, options}}};
                }
                QTest::addRow("%s, %s, %s", kind.c_str(), task == Task::Fit ? "fit" : "classify",
                              name.c_str())
                    << scenes;
            }
        }
    }
}

/// The options that are no choices, and yet have cards of their own.
void addOtherCards() {
    const std::vector<std::tuple<const char*, const char*, OptionValues>> rows{
        {"svm", "hard margin", {{"hard-margin", true}}},
        {"svm", "no hard margin", {{"hard-margin", true}, {"kernel", std::string("linear")}}},
        {"svm", "capped", {{"max-steps", 4.0}}},
        {"bp", "momentum", {{"momentum", 0.5}, {"epochs", 2.0}}},
        {"bp", "no hidden layer", {{"hidden", std::vector{0.0}}, {"epochs", 2.0}}},
        {"bp", "two hidden layers", {{"hidden", std::vector{3.0, 2.0}}, {"epochs", 2.0}}},
        {"rbf", "to the end", {{"epochs", 2.0}}}};
    for (const auto& [kind, name, options] : rows) {
        std::vector<Scene> scenes = scenesOf(Task::Classify);
        for (Scene& scene : scenes) {
            scene.model = {kind, {{kind, options}}};
        }
        QTest::addRow("%s, %s", kind, name) << scenes;
    }
}

/// What is wrong with the three levels of one showing.
QStringList levelFaults(Showing showing) {
    const auto at = [&showing](CardLevel level) {
        showing.view.settings[levelKey] = static_cast<int>(level);
        return chosenCards(showing);
    };
    const std::vector<Card> plain = at(CardLevel::Words);
    const std::vector<Card> formulas = at(CardLevel::Formulas);
    const std::vector<Card> all = at(CardLevel::Derivation);
    QStringList faults = testing::cardFaults(all);
    if (plain.empty() || formulas.empty() || all.size() <= formulas.size()) {
        faults << "a level has nothing of its own";
    }
    for (const QString& symbol : testing::symbolsOf(plain)) {
        faults << "a symbol in words: " + symbol;
    }
    static const QRegularExpression unfit(R"(%\d|—|∞|Lagrang|KKT|multiplier)");
    if (const QString text = testing::cardText(plain); text.contains(unfit)) {
        faults << "not plain: " + text;
    }
    const Glossary glossary(showing.frame->scene.model.kind);
    for (const QString& symbol : testing::symbolsOf(all)) {
        if (!glossary.ofSymbol(symbol)) {
            faults << "not in the glossary: " + symbol;
        }
    }
    if (cardTopics(showing).contains(QString())) {
        faults << "a card has no topic";
    }
    return faults;
}

/// A noisy sine whose two columns each have a unit and a zero of their own.
Scene sineInOtherUnits(Seed seed) {
    Random random(seed);
    const auto someUnit = [&random] { return std::pow(10.0, random.uniform(-6, 6)); };
    const Vec2 unit{someUnit(), someUnit()};
    const Vec2 zero{random.uniform(-100, 100), random.uniform(-100, 100)};
    Dataset data = Dataset::builtIn({DatasetId::Sine, 120, 0.1, seed});
    data.provenance.units = Units::Measured;
    for (Row& row : data.points) {
        row.values = {unit.x * (row.values[0] - zero.x), unit.y * (row.values[1] - zero.y)};
    }
    Scene scene{.testFraction = 0.25};
    scene.load("sine", data);
    return scene;
}

} // namespace

/// What every registered model must do, in each task that it offers. None is named here.
class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void runningEqualsStepping_data() { addEveryModel(); }

    void runningEqualsStepping() {
        QFETCH(const std::vector<Scene>, scenes);
        for (const Scene& scene : scenes) {
            const Frame frame = untrainedFrame(scene);
            const Matrix& inputs = frame.problem->training.inputs;
            const std::unique_ptr<Learner> stepped = makeLearner(frame);
            std::unique_ptr<Learner> run = makeLearner(frame);
            for (const int stride : {1, 2, 7, 40, 150}) {
                for (int step = 0; step < stride && stepped->status() == Status::Running; ++step) {
                    stepped->recordedStep();
                    stepped->measure();
                }
                run = run->clone();
                run->advance(stride);
                QCOMPARE(run->steps(), stepped->steps());
                QCOMPARE(run->status(), stepped->status());
                QVERIFY(run->model()->evaluate(inputs) == stepped->model()->evaluate(inputs));
            }
        }
    }

    void cardsWorkOut_data() { addEveryModel(); }

    void cardsWorkOut() {
        QFETCH(const std::vector<Scene>, scenes);
        for (const Scene& scene : scenes) {
            const Explainer& explainer = presenterOf(scene.model).explainer;
            const int phases = static_cast<int>(explainer.phases().size());
            SceneRun run(scene);
            for (const Position position : {Position{0}, {1, phases - 1}, {2, phases / 2}, {3}, {300}}) {
                run.seek(position);
                const Showing showing =
                    run.showing({.selected = position.step == 3 ? Subject::point(1) : Subject{}});
                QVERIFY(showing.frame->model);
                const std::vector<Card> cards = explainer.cards(showing);
                QVERIFY(position.step == 0 || !cards.empty());
                QCOMPARE(testing::cardFaults(cards).join('\n'), "");
                QVERIFY(!sentenceOf(showing).text.isEmpty() && !scoreOf(*showing.frame).isEmpty());
                const Page page{{500, 400}};
                const Overlay overlay = overlayOf(showing, plotViewport(page, scene, {}), page.theme);
                QCOMPARE(overlay.shaded.field == nullptr, scene.data.plotsTarget());
            }
        }
    }

    void eachLevelExplainsEachStep_data() {
        addEveryModel();
        addOtherCards();
    }

    void eachLevelExplainsEachStep() {
        QFETCH(const std::vector<Scene>, scenes);
        QStringList faults;
        for (const Scene& scene : scenes) {
            SceneRun run(scene);
            for (const Step step : {0, 2, 40, 2000}) {
                run.seek({step});
                faults << levelFaults(
                    run.showing({.selected = step == 40 ? Subject::weight(1, 0, 0) : Subject{}}));
                if (scene.model.kind == "perceptron") {
                    faults << levelFaults(run.showing({.settings = {{"perceptron.notation", 1}}}));
                }
            }
        }
        faults.removeDuplicates();
        QCOMPARE(faults.join('\n'), "");
    }

    void aRegressorFitsANoisySineInAnyUnits() {
        int regressors = 0;
        for (const Presenter* presenter : presenters()) {
            if (!offers(*presenter, Task::Fit)) {
                continue;
            }
            ++regressors;
            for (Seed seed = 1; seed <= 5; ++seed) {
                Scene scene = sineInOtherUnits(seed);
                scene.model = {.kind = std::string(presenter->kind.id), .seed = seed};
                const FramePtr frame = frameAt(scene);
                const double worse =
                    std::min(frame->trainingFit.rSquared.value_or(0), frame->heldOutFit.rSquared.value_or(0));
                QVERIFY2(
                    worse >= 0.95,
                    qPrintable(
                        QString("%1, seed %2: R² %3").arg(scene.model.kind.c_str()).arg(seed).arg(worse)));
            }
        }
        QVERIFY(regressors >= 3);
    }
};

HALFPLANE_TEST(ContractTest);

} // namespace halfplane

#include "contract_test.moc"
