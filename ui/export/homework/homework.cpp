#include "ui/export/homework/homework.h"

#include "ui/export/companions.h"
#include "ui/export/homework/generated.h"
#include "ui/export/homework/scene_homework.h"
#include "ui/files/error.h"
#include "ui/files/output_check.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace halfplane {
namespace {

/// At finding a variant that no earlier one equals.
constexpr int attempts = 60;

QString labelOf(std::size_t part) {
    return part < 26 ? QString("(%1)").arg(QChar(u'a' + static_cast<int>(part)))
                     : QString("(%1)").arg(part + 1);
}

Formula blankFor(const Assignment::Result& result) {
    return joined({result.symbol, tex(u"="), words(' ' + QString(12, '_'))});
}

void add(Handout& handout, const Assignment& problem, int number, bool withAnswers) {
    Handout::Section section = problem.statement;
    section.heading = Homework::tr("%1. %2").arg(QString::number(number), section.heading);
    for (const Assignment::Part& part : problem.parts) {
        Handout::Item item{labelOf(section.items.size()), part.prompt};
        for (const Assignment::Result& result : part.results) {
            item.fields.push_back(withAnswers ? result.line() : blankFor(result));
        }
        item.working = withAnswers ? part.working : std::vector<Block>();
        item.leavesRoom = !withAnswers;
        section.items.push_back(item);
    }
    if (withAnswers) {
        section.figure.reset();
    }
    handout.sections.push_back(section);
    if (withAnswers && problem.solution) {
        handout.sections.push_back(*problem.solution);
    }
}

QString answersOf(const std::vector<Assignment>& problems) {
    QStringList lines;
    for (const Assignment& problem : problems) {
        for (const Assignment::Part& part : problem.parts) {
            for (const Assignment::Result& result : part.results) {
                lines << result.line().toText();
            }
        }
    }
    return lines.join('\n');
}

/// Draws variants whose answers differ from all earlier ones', for as long as there are such.
class VariantSource {
public:
    /// `draw` may give nothing. Its second argument counts the attempts so far.
    using Draw = std::function<std::vector<Assignment>(Random, int)>;

    VariantSource(Random random, Draw draw) : random_(random), draw_(std::move(draw)) {}

    std::vector<Assignment> next() {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            if (std::vector<Assignment> drawn = draw_(Random(random_.next()), attempt); !drawn.empty()) {
                const bool fresh = !seen_.contains(answersOf(drawn));
                keep(std::move(drawn));
                if (fresh) {
                    return latest_;
                }
            }
        }
        repeats_ = true;
        return latest_;
    }

    const std::vector<Assignment>& keep(std::vector<Assignment> problems) {
        seen_.insert(answersOf(problems));
        return latest_ = std::move(problems);
    }

    bool repeats() const { return repeats_; }

private:
    Random random_;
    Draw draw_;
    QSet<QString> seen_;
    std::vector<Assignment> latest_;
    bool repeats_ = false;
};

QString sheetPath(const QString& path, int variant) {
    return besides(path, QString("-%1.%2").arg(variant, 3, 10, QChar('0')).arg(QFileInfo(path).suffix()));
}

} // namespace

QString Homework::excess() const {
    if (variants < 1 || variants > maxVariants) {
        return tr("There can be 1 to %1 variants.").arg(maxVariants);
    }
    if (kinds.size() > maxProblems) {
        return tr("A sheet can have %1 problems.").arg(maxProblems);
    }
    if (kinds.empty() && variants * std::ssize(steps) > maxUpdates) {
        return tr("That is %L1 updates over all variants, and there can be %L2.")
            .arg(variants * std::ssize(steps))
            .arg(maxUpdates);
    }
    return {};
}

QStringList Homework::pathsFor(const QString& path) const {
    QStringList paths;
    for (int variant = 1; variant <= (split ? variants : 1); ++variant) {
        paths << (split ? sheetPath(path, variant) : path);
    }
    return paths << besides(path, "-key." + QFileInfo(path).suffix());
}

QStringList Homework::existingFiles(const QString& path) const {
    QStringList files;
    for (const QString& each : pathsFor(path)) {
        if (QFileInfo::exists(each)) {
            files << each;
        }
        if (each.endsWith(".md", Qt::CaseInsensitive)) {
            files << NumberedPictures::figuresOf(each).existing();
        }
    }
    return files;
}

void Homework::check(const QString& path, const QStringList& inputs) const {
    if (const QString cause = excess(); !cause.isEmpty()) {
        throw FileError(cause);
    }
    QStringList touched = pathsFor(path) + existingFiles(path);
    touched.removeDuplicates();
    OutputCheck outputs(inputs);
    for (const QString& each : std::as_const(touched)) {
        outputs.add(each);
    }
}

Homework::Papers Homework::papers(const ExportProgress& progress) const {
    std::optional<SceneHomework> own;
    std::vector<VariantSource> sources;
    if (kinds.empty()) {
        own.emplace(scene, view, steps, until, progress);
        sources.emplace_back(Random(seed), [&own](Random random, int attempt) {
            return own->variant(random, 1 + attempt / 20);
        });
    }
    for (const ExerciseKind kind : kinds) {
        sources.emplace_back(Random(seed, sources.size()), [kind](Random random, int /*attempt*/) {
            return std::vector{generatedAssignment(kind, 1 + random.below(static_cast<int>(maxSeed)))};
        });
    }
    const QString usual = kinds.empty() ? tr("Homework: %1").arg(scene.name) : tr("Homework");
    const QString heading = title.isEmpty() ? usual : title;
    Papers papers;
    for (int variant = 1; variant <= variants; ++variant) {
        progress.reach(tr("Setting the problems"), variant - 1, variants);
        const QString mark = variants > 1 ? tr("Variant %1").arg(variant) : QString();
        Handout sheet{heading, tr("Show your working. Give fractions, or three significant digits."), mark,
                      true};
        Handout key{tr("Key to “%1”").arg(heading), {}, mark};
        int number = 0;
        for (VariantSource& source : sources) {
            for (const Assignment& problem :
                 own&& variant == 1 ? source.keep(own->original()) : source.next()) {
                add(sheet, problem, ++number, false);
                add(key, problem, number, true);
            }
        }
        papers.sheets.push_back(std::move(sheet));
        papers.keys.push_back(std::move(key));
    }
    if (std::ranges::any_of(sources, &VariantSource::repeats)) {
        papers.notes << tr("Some variants share a problem's answers, since it does not vary enough.");
    }
    return papers;
}

QStringList Homework::save(const QString& path, const ExportProgress& progress) const {
    const Papers made = papers(progress);
    const QStringList paths = pathsFor(path);
    QStringList notes = made.notes;
    FileSet files;
    const std::span<const Handout> sheets = made.sheets;
    for (qsizetype index = 0; index + 1 < paths.size(); ++index) {
        notes << addHandouts(files, split ? sheets.subspan(index, 1) : sheets, theme, paths[index], progress);
    }
    notes << addHandouts(files, made.keys, theme, paths.back(), progress);
    progress.reach(tr("Setting the problems"), variants, variants);
    files.commit();
    notes.prepend(tr("The key is “%1”.").arg(QDir::toNativeSeparators(paths.back())));
    for (const QString& stale : {sheetPath(path, split ? variants + 1 : 1), split ? path : QString()}) {
        if (QFileInfo::exists(stale)) {
            notes << tr("“%1” was there before, and does not belong to this key.")
                         .arg(QDir::toNativeSeparators(stale));
        }
    }
    return notes;
}

} // namespace halfplane
