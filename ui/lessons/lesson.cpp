#include "ui/lessons/lesson.h"

#include "ui/lessons/page_view.h"

#include <QLocale>
#include <QRegularExpression>

namespace halfplane {
namespace {

using Kind = TextParagraph::Kind;

/// Bounds the depth to which the parser and the typesetter recurse.
constexpr int longestFormula = 400;

struct LessonTexts {
    Q_DECLARE_TR_FUNCTIONS(LessonTexts)
};

std::optional<Formula> readFormula(const QString& source, QStringList& problems) {
    if (source.size() > longestFormula) {
        problems << LessonTexts::tr("A formula may have at most %1 characters.").arg(longestFormula);
        return std::nullopt;
    }
    try {
        return tex(source);
    } catch (const std::logic_error&) {
        problems << LessonTexts::tr("The formula “%1” has an unknown command, a bracket without its partner "
                                    "or a missing argument.")
                        .arg(source);
        return std::nullopt;
    }
}

void addParagraph(std::vector<TextParagraph>& paragraphs, const QString& line) {
    static const QRegularExpression dollars(R"((?<!\\)\$+)");
    const QStringList stretches = line.split(dollars);
    std::vector<Formula> parts;
    QStringList problems;
    for (qsizetype index = 0; index < stretches.size(); ++index) {
        QString stretch = stretches[index];
        if (index % 2 == 0) {
            parts.push_back(words(stretch.replace("\\$", "$")));
        } else if (index + 1 == stretches.size()) {
            problems << LessonTexts::tr("A formula lacks its closing $. For a dollar sign, type \\$.");
            parts.push_back(words('$' + stretch));
        } else {
            parts.push_back(readFormula(stretch, problems).value_or(words('$' + stretch + '$')));
        }
    }
    const bool display = stretches.size() == 3 && stretches.first().isEmpty() && stretches.last().isEmpty();
    paragraphs.push_back({joined(parts), display ? Kind::Display : Kind::Words});
    for (const QString& problem : std::as_const(problems)) {
        paragraphs.push_back({words(problem), Kind::Problem});
    }
}

} // namespace

bool LessonText::showsChinese() {
    return QLocale().language() == QLocale::Chinese;
}

const QString& LessonText::shown() const {
    return en.isEmpty() || (showsChinese() && !zh.isEmpty()) ? zh : en;
}

LessonText Prediction::answerText() const {
    return typed() ? LessonText{QString(number).replace('-', u'−')} : choices.at(answer);
}

bool LessonPage::shows(const QString& name, bool predicting) const {
    return (part::isControl(name) ? controls : show).contains(name) && !holdsBack(name, predicting);
}

bool LessonPage::holdsBack(const QString& name, bool predicting) const {
    return predicting && prediction && !prediction->show.contains(name);
}

SavedScene Lesson::onPage(int page, SavedScene saved) const {
    saved.view = withPageLayout(pages.at(page), saved.view);
    if (saved.scene.name.isEmpty()) {
        saved.scene.name = title.shown();
    }
    return saved;
}

std::vector<TextParagraph> paragraphsOf(const QString& text) {
    std::vector<TextParagraph> paragraphs;
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty()) {
            addParagraph(paragraphs, line.trimmed());
        }
    }
    return paragraphs;
}

std::vector<LessonText> textsOf(const LessonPage& page) {
    std::vector texts{page.title, page.text};
    if (page.prediction) {
        const Prediction& prediction = *page.prediction;
        texts.push_back(prediction.question);
        texts.insert(texts.end(), prediction.choices.begin(), prediction.choices.end());
        for (const Prediction::WrongNumber& slip : prediction.slips) {
            texts.push_back(slip.text);
        }
        texts.insert(texts.end(), {prediction.hint, prediction.explanation});
    }
    if (page.task) {
        texts.insert(texts.end(), {page.task->text, page.task->done});
    }
    return texts;
}

} // namespace halfplane
