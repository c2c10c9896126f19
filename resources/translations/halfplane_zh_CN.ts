<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AccuracyMap</name>
    <message>
        <source>%1-fold accuracy, on a sample of %L2 of %L3 points</source>
        <translation>%1 折交叉验证精度（从 %L3 个样本中抽取 %L2 个）</translation>
    </message>
    <message>
        <source>%1-fold accuracy on the %L2 training points</source>
        <translation>%L2 个训练样本上的 %1 折交叉验证精度</translation>
    </message>
    <message>
        <source>%1: not tried yet</source>
        <translation>%1：尚未尝试</translation>
    </message>
    <message>
        <source>%1: %2, but %3 of %4 folds did not converge</source>
        <translation>%1：%2，但 %4 折中有 %3 折未收敛</translation>
    </message>
    <message>
        <source>%1: %2 (%L3 of %L4)</source>
        <translation>%1：%2（%L3/%L4）</translation>
    </message>
    <message>
        <source>%1 has only one training point. Cross-validation needs two of each class: one to learn from while the other is tested.</source>
        <translation>“%1”只有一个训练样本。交叉验证要求每类至少两个：一个用于测试时，另一个用于学习。</translation>
    </message>
    <message>
        <source>Cross-validation needs two classes, with at least two training points each.</source>
        <translation>交叉验证需要两个类别，每类至少两个训练样本。</translation>
    </message>
    <message>
        <source>%1: %2 (%L3 of %L4), no better than naming the majority class</source>
        <translation>%1：%2（%L3/%L4），并不比总是给出多数类更好</translation>
    </message>
    <message>
        <source>%1-fold R², on a sample of %L2 of %L3 points</source>
        <translation>%1 折 R²，基于 %L3 个样本中抽取的 %L2 个</translation>
    </message>
    <message>
        <source>%1-fold R² on the %L2 training points</source>
        <translation>%L2 个训练样本上的 %1 折 R²</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2, no better than the mean</source>
        <translation>%1：%2，不比均值更好</translation>
    </message>
    <message>
        <source>Cross-validation needs three training points, whose targets are not all equal.</source>
        <translation>交叉验证需要三个训练样本，且目标值不全相等。</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>%1: balanced accuracy %2</source>
        <translation>%1：平衡精度 %2</translation>
    </message>
    <message>
        <source>%3: converges, %L1 of %L2 right</source>
        <translation>%3：收敛，分对 %L1/%L2</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 right</source>
        <translation>%3：分对 %L1/%L2</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>平衡各类权重</translation>
    </message>
    <message>
        <source>%1: converges, %2</source>
        <translation>%1：收敛，%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: converges</source>
        <translation>%1：收敛</translation>
    </message>
    <message>
        <source>Most points of “%1” are wrong.</source>
        <translation>“%1”的样本大多被分错。</translation>
    </message>
    <message>
        <source>%1 in training</source>
        <translation>%1（训练集）</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>Choosing the colours</source>
        <translation>正在选取颜色</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
</context>
<context>
    <name>Arff</name>
    <message>
        <source>A quotation mark on line %1 is never closed.</source>
        <translation>第 %1 行有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>Rows have weights, as on line %1, but every point counts once.</source>
        <translation>有些行带有权重（如第 %1 行），但每个样本都只计一次。</translation>
    </message>
    <message>
        <source>The ARFF header is not followed by @data.</source>
        <translation>ARFF 文件头之后缺少 @data。</translation>
    </message>
    <message>
        <source>The attribute on line %1 needs a name and a type.</source>
        <translation>第 %1 行的属性需要名称和类型。</translation>
    </message>
    <message>
        <source>Line %1 brings one column too many: the limit is %2.</source>
        <translation>第 %1 行使列数超过上限 %2。</translation>
    </message>
    <message>
        <source>Line %1 has more values than there are attributes. A value with a space or a comma needs quotes.</source>
        <translation>第 %1 行的值比属性多。含空格或逗号的值需要加引号。</translation>
    </message>
    <message>
        <source>Line %1 is not a sparse row, such as {0 1.5, 2 yes}.</source>
        <translation>第 %1 行不是形如 {0 1.5, 2 yes} 的稀疏行。</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>The points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>These numbers are standardised already.</source>
        <translation>表中数值已经标准化。</translation>
    </message>
</context>
<context>
    <name>BackpropagationExercise</name>
    <message>
        <source>Practice follows the book&apos;s network: one hidden layer of sigmoid units, which tells classes apart.</source>
        <translation>练习采用书中的网络：单隐层，Sigmoid 神经元，用于分类。</translation>
    </message>
    <message>
        <source>Practice follows standard BP: one point at a time and the squared error, without momentum, Adam, a penalty or class weights.</source>
        <translation>练习采用标准 BP：每次一个样本，使用平方误差，不用动量、Adam、正则化项或类别权重。</translation>
    </message>
    <message>
        <source>Work one update of standard BP in a %1 network of sigmoid units, with the squared error.</source>
        <translation>在由 Sigmoid 神经元组成的 %1 网络中，按平方误差计算标准 BP 的一次更新。</translation>
    </message>
    <message>
        <source>The other hidden units add %1 to the output&apos;s weighted sum.</source>
        <translation>其余隐层神经元对输出神经元加权和的贡献为 %1。</translation>
    </message>
    <message>
        <source>The other outputs add %1 to %2.</source>
        <translation>其余输出神经元对 %2 的贡献为 %1。</translation>
    </message>
    <message>
        <source>Find the network&apos;s output.</source>
        <translation>求网络的输出。</translation>
    </message>
    <message>
        <source>Find the output of hidden unit %1.</source>
        <translation>求隐层神经元 %1 的输出。</translation>
    </message>
    <message>
        <source>The threshold was added. It is subtracted.</source>
        <translation>阈值应当减去，而不是加上。</translation>
    </message>
    <message>
        <source>The threshold is missing.</source>
        <translation>漏掉了阈值。</translation>
    </message>
    <message>
        <source>That is the net input. It has yet to pass through the sigmoid.</source>
        <translation>这是净输入，还要代入 Sigmoid 函数。</translation>
    </message>
    <message>
        <source>The minus sign in the sigmoid&apos;s exponent is missing.</source>
        <translation>漏掉了 Sigmoid 函数指数上的负号。</translation>
    </message>
    <message>
        <source>Find the error on this point.</source>
        <translation>求该样本上的误差。</translation>
    </message>
    <message>
        <source>The factor ½ is missing.</source>
        <translation>漏掉了系数 ½。</translation>
    </message>
    <message>
        <source>The difference is not squared.</source>
        <translation>差值没有平方。</translation>
    </message>
    <message>
        <source>Find the output&apos;s gradient term.</source>
        <translation>求输出神经元的梯度项。</translation>
    </message>
    <message>
        <source>The sign is wrong: g has y − ŷ, not ŷ − y.</source>
        <translation>符号错了：g 中是 y − ŷ，不是 ŷ − y。</translation>
    </message>
    <message>
        <source>The sigmoid&apos;s slope f′ = ŷ(1 − ŷ) is missing.</source>
        <translation>漏掉了 Sigmoid 函数的导数 f′ = ŷ(1 − ŷ)。</translation>
    </message>
    <message>
        <source>That is only the slope f′. The error y − ŷ is missing.</source>
        <translation>这只是导数 f′，漏掉了误差 y − ŷ。</translation>
    </message>
    <message>
        <source>Find the gradient term of hidden unit %1.</source>
        <translation>求隐层神经元 %1 的梯度项。</translation>
    </message>
    <message>
        <source>That uses w from after the update. The error flows back through the old w.</source>
        <translation>这里用了更新后的 w。误差应通过更新前的 w 逆向传播。</translation>
    </message>
    <message>
        <source>The sigmoid&apos;s slope f′ = b(1 − b) is missing.</source>
        <translation>漏掉了 Sigmoid 函数的导数 f′ = b(1 − b)。</translation>
    </message>
    <message>
        <source>The weight w, through which the error flows back, is missing.</source>
        <translation>漏掉了误差逆传播所经过的权重 w。</translation>
    </message>
    <message>
        <source>The sign is wrong. Look again at the signs of w and g.</source>
        <translation>符号错了。请检查 w 和 g 的符号。</translation>
    </message>
    <message>
        <source>A threshold is subtracted, so its change has a minus sign.</source>
        <translation>阈值是被减去的，所以它的改变量带负号。</translation>
    </message>
    <message>
        <source>The hidden unit&apos;s output b is missing from the change.</source>
        <translation>改变量中漏掉了隐层神经元的输出 b。</translation>
    </message>
    <message>
        <source>By how much does %1 change?</source>
        <translation>%1 的改变量是多少？</translation>
    </message>
    <message>
        <source>The input x is missing from the change.</source>
        <translation>改变量中漏掉了输入 x。</translation>
    </message>
    <message>
        <source>That uses the output&apos;s g. A hidden unit has its own term, e.</source>
        <translation>这里用了输出神经元的 g。隐层神经元有自己的梯度项 e。</translation>
    </message>
    <message>
        <source>That is the new value. The question asks for the change.</source>
        <translation>这是更新后的值，题目问的是改变量。</translation>
    </message>
    <message>
        <source>%1 leads from input %2 to hidden unit %3, and %4 from there to the output. %5 and %6 are their thresholds, which are subtracted from the weighted sums.</source>
        <translation>%1 是输入 %2 到隐层神经元 %3 的权重，%4 是该神经元到输出的权重；%5 和 %6 分别是隐层和输出的阈值，要从加权和中减去。</translation>
    </message>
</context>
<context>
    <name>ChangedFile</name>
    <message>
        <source>Another window or program has changed “%1”. Replacing it would lose those changes.</source>
        <translation>另一个窗口或程序已修改“%1”。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ChartChoice</name>
    <message>
        <source>Points misclassified (%)</source>
        <translation>错误率（%）</translation>
    </message>
    <message>
        <source>training error</source>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>test error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Train vs test</source>
        <translation>训练与测试</translation>
    </message>
    <message>
        <source>Training error (%)</source>
        <translation>训练错误率（%）</translation>
    </message>
    <message>
        <source>Test error (%)</source>
        <translation>测试错误率（%）</translation>
    </message>
    <message>
        <source>epoch of a network, step of the others</source>
        <translation>网络按轮，其余按步</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>均方根误差（RMSE）</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>训练 RMSE</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>测试 RMSE</translation>
    </message>
    <message>
        <source>Each pane&apos;s %1</source>
        <translation>各窗格的%1</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Done when they meet</source>
        <translation>两线相遇即完成</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>上限值</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>进展</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Points need two columns of numbers besides the label, and the file has fewer.</source>
        <translation>除标记外还需要两列数值才能构成样本，文件中的数值列不够。</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are numbered 1 to %2.</source>
        <translation>没有“%1”这一列。列号为 1 到 %2。</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are numbered 1 to %2, with names such as: %3.</source>
        <translation>没有“%1”这一列。列号为 1 到 %2，列名有：%3。</translation>
    </message>
    <message>
        <source>--inputs all learns from the columns that it has.</source>
        <translation>--inputs all 可用它现有的列学习。</translation>
    </message>
    <message>
        <source>Column “%1” is listed twice among the inputs.</source>
        <translation>列“%1”在输入中出现了两次。</translation>
    </message>
    <message>
        <source>A model needs at least one input.</source>
        <translation>模型至少需要一个输入。</translation>
    </message>
    <message>
        <source>Give --label to classify or --target to fit, not both.</source>
        <translation>分类用 --label，回归用 --target，不能同时给出。</translation>
    </message>
    <message>
        <source>A fit needs a column of numbers besides the target, and the file has none.</source>
        <translation>回归除目标外还需要一列数值，而文件中没有。</translation>
    </message>
</context>
<context>
    <name>Citations</name>
    <message>
        <source>Zhou (%1)</source>
        <translation>周志华 (%1)</translation>
    </message>
    <message>
        <source>Li Hang (%1)</source>
        <translation>李航 (%1)</translation>
    </message>
    <message>
        <source>Equation %1 in Zhou Zhihua&apos;s Machine Learning, the “watermelon book”</source>
        <translation>周志华《机器学习》（西瓜书）式 %1</translation>
    </message>
    <message>
        <source>Equation %1 in Li Hang&apos;s Statistical Learning Methods</source>
        <translation>李航《统计学习方法》式 %1</translation>
    </message>
</context>
<context>
    <name>ClassSource</name>
    <message>
        <source>%1, cut at its median</source>
        <translation>%1（按中位数一分为二）</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>Line %1 brings one class too many, “%2” in %3: the limit is %4 classes.</source>
        <translation>第 %1 行的“%3”中出现了新类别“%2”，超过了 %4 个类别的上限。</translation>
    </message>
    <message>
        <source>The label on line %1 is longer than the limit of %2 characters.</source>
        <translation>第 %1 行的标记超过了 %2 个字符的上限。</translation>
    </message>
</context>
<context>
    <name>ClassesDialog</name>
    <message>
        <source>Choose the Classes</source>
        <translation>选择类别</translation>
    </message>
    <message>
        <source>Classes from</source>
        <translation>类别来源</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>These rows have no classes yet. Which column should give them?</source>
        <translation>这些样本还没有类别。要按哪一列划分？</translation>
    </message>
    <message>
        <source>No column of this table divides its rows into classes.</source>
        <translation>这张表中没有可以用来划分类别的列。</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
</context>
<context>
    <name>ColumnName</name>
    <message>
        <source>feature %1</source>
        <translation>特征 %1</translation>
    </message>
</context>
<context>
    <name>ColumnReader</name>
    <message>
        <source>Line %1 has “%2” for %3, which is not a finite number. An empty cell would be skipped.</source>
        <translation>第 %1 行的“%3”是“%2”，不是有限的数。若把单元格留空，该行会被跳过。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” for %3, which is beyond the limit of ±1e15.</source>
        <translation>第 %1 行的“%3”是“%2”，超出了 ±1e15 的范围。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” for %3, where the mark could be decimal or could separate thousands. Write decimal points, and no separators of thousands.</source>
        <translation>第 %1 行的“%3”是“%2”，无法判断其中的符号是小数点还是千位分隔符。请用句点作小数点，不要用千位分隔符。</translation>
    </message>
    <message>
        <source>1 row was skipped. %1</source>
        <translation>跳过了 1 行。%1</translation>
    </message>
    <message>
        <source>%1 rows were skipped. %2</source>
        <translation>跳过了 %1 行。%2</translation>
    </message>
    <message>
        <source>The cells of line %1 do not line up with the other rows.</source>
        <translation>第 %1 行的单元格与其他行对不齐。</translation>
    </message>
    <message>
        <source>Line %1 sums up the other rows.</source>
        <translation>第 %1 行是其他各行的汇总。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” for %3, which is not a number.</source>
        <translation>第 %1 行的“%3”是“%2”，不是数。</translation>
    </message>
    <message>
        <source>Line %1 has no value for %2.</source>
        <translation>第 %1 行缺少“%2”的值。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本号。</translation>
    </message>
    <message>
        <source>en or zh, instead of the system&apos;s language.</source>
        <translation>指定语言（en 或 zh），不随系统。</translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation>%1详见“%2 --help”。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See “%2 --help”.</source>
        <translation>参数“%1”是多余的。详见“%2 --help”。</translation>
    </message>
    <message>
        <source>Standard output cannot be written to.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
</context>
<context>
    <name>Companions</name>
    <message>
        <source>“%1” would pass for a part of this model, and is not. Move it, or choose another name</source>
        <translation>“%1”不属于这个模型，却会被误当作它的一部分。请移走该文件，或换一个名称</translation>
    </message>
</context>
<context>
    <name>Comparisons</name>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>Three perceptrons and the widest margin</source>
        <translation>三个感知机与最大间隔</translation>
    </message>
    <message>
        <source>Perceptron, BP network and SVM</source>
        <translation>感知机、BP 网络与 SVM</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>“%1” is unknown: a range has only min and max.</source>
        <translation>无法识别“%1”：范围只有 min 和 max 两项。</translation>
    </message>
    <message>
        <source>The task is done from the start.</source>
        <translation>这个任务一开始就已完成。</translation>
    </message>
    <message>
        <source>After the solution: %1</source>
        <translation>执行参考解法之后：%1</translation>
    </message>
    <message>
        <source>“%1” is %2, not %3.</source>
        <translation>“%1”是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>This model has no view “%1”.</source>
        <translation>这个模型没有“%1”视图。</translation>
    </message>
    <message>
        <source>The prediction&apos;s answer: %1</source>
        <translation>预测题的答案：%1</translation>
    </message>
    <message>
        <source>The slip %1 is the right answer.</source>
        <translation>常见错误 %1 就是正确答案。</translation>
    </message>
    <message>
        <source>The prediction needs “%1”, which the page does not show.</source>
        <translation>预测题需要“%1”，但本页不显示它。</translation>
    </message>
    <message>
        <source>The view “%1” is in the panel, which the page does not show.</source>
        <translation>视图“%1”在右侧面板中，但本页不显示该面板。</translation>
    </message>
    <message>
        <source>This page never has a card “%1”.</source>
        <translation>本页不会出现卡片“%1”。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>The recap: %1</source>
        <translation>小结：%1</translation>
    </message>
</context>
<context>
    <name>ConfusionFigure</name>
    <message>
        <source>Training points</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Once there is a model, its right and wrong answers are counted here.</source>
        <translation>有了模型之后，这里会统计它分对和分错的个数。</translation>
    </message>
    <message>
        <source>Rows are true classes; columns are predictions.</source>
        <translation>行是真实类别，列是预测结果。</translation>
    </message>
    <message>
        <source>%L1 of %L2 right · %3</source>
        <translation>分对 %L1/%L2 · %3</translation>
    </message>
    <message>
        <source>Rows are true classes; columns are predictions at %1.</source>
        <translation>行为真实类别，列为阈值 %1 下的预测结果。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>查全率</translation>
    </message>
    <message>
        <source>Balanced accuracy (mean recall): %1</source>
        <translation>平衡精度（平均查全率）：%1</translation>
    </message>
    <message>
        <source>Precision %</source>
        <translation>查准率 %</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>查准率</translation>
    </message>
</context>
<context>
    <name>CourseMenu</name>
    <message>
        <source>page %1 of %2</source>
        <translation>第 %1/%2 页</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Resume “%1”</source>
        <translation>继续“%1”</translation>
    </message>
</context>
<context>
    <name>CoverFigure</name>
    <message>
        <source>More features make more labellings separable. They are added in the order %1</source>
        <translation>特征越多，线性可分的标记方式就越多。特征按此顺序加入：%1</translation>
    </message>
    <message>
        <source>All %L1 labellings of %2 of your %L3 training points.</source>
        <translation>从你的 %L3 个训练样本中取 %2 个，尝试全部 %L1 种标记方式。</translation>
    </message>
    <message>
        <source>%L1 random labellings of %2 of your %L3 training points.</source>
        <translation>从你的 %L3 个训练样本中取 %2 个，随机尝试 %L1 种标记方式。</translation>
    </message>
    <message>
        <source>Dashed: their own classes need M = %1.</source>
        <translation>虚线：按它们本来的类别，需要 M = %1。</translation>
    </message>
    <message>
        <source>Points on a line or a grid can fall short of the formula.</source>
        <translation>样本共线或排成网格时，结果可能低于公式。</translation>
    </message>
    <message>
        <source>Too close to call, and counted as not separable: %L1.</source>
        <translation>难以判定而按不可分计的有 %L1 种。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>features %1</source>
        <translation>特征数 %1</translation>
    </message>
    <message>
        <source>share that is separable</source>
        <translation>线性可分的比例</translation>
    </message>
    <message>
        <source>your points</source>
        <translation>你的样本</translation>
    </message>
    <message>
        <source>Cover&apos;s formula</source>
        <translation>Cover 公式</translation>
    </message>
    <message>
        <source>Cover&apos;s experiment needs points in at least two places.</source>
        <translation>Cover 实验需要至少两个位置不同的样本。</translation>
    </message>
    <message>
        <source>Cover&apos;s experiment</source>
        <translation>Cover 实验</translation>
    </message>
    <message>
        <source>Up to P = %1 points</source>
        <translation>至多 P = %1 个样本</translation>
    </message>
    <message>
        <source>Points in the experiment</source>
        <translation>实验所用的样本数</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽取</translation>
    </message>
    <message>
        <source>in Cover&apos;s experiment</source>
        <translation>用于 Cover 实验</translation>
    </message>
    <message>
        <source>Cover&apos;s experiment builds its features from exactly two inputs. Choose two columns to try it.</source>
        <translation>Cover 实验的特征恰好由两个输入构造。请选择两列后再试。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
</context>
<context>
    <name>DataOptions</name>
    <message>
        <source>The file&apos;s column for the class.</source>
        <translation>文件中作为类别的列。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as GB18030 (UTF-8).</source>
        <translation>文件的编码，如 GB18030（默认 UTF-8）。</translation>
    </message>
    <message>
        <source>%1 Name the file&apos;s encoding: --encoding GB18030 if Chinese Excel saved it, or --encoding windows-1252 if Western Excel did.</source>
        <translation>%1请指定文件的编码：中文版 Excel 保存的文件用 --encoding GB18030，西文版 Excel 保存的用 --encoding windows-1252。</translation>
    </message>
    <message>
        <source>The columns to learn from: all, or a list such as age,sex,3 (the two of --x and --y).</source>
        <translation>用于学习的列：all，或像 age,sex,3 这样的列表（默认为 --x 和 --y 两列）。</translation>
    </message>
    <message>
        <source>The column across the plot: a name, or a number from 1.</source>
        <translation>横轴所用的列：列名，或从 1 起的序号。</translation>
    </message>
    <message>
        <source>The column up the plot.</source>
        <translation>纵轴所用的列。</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet, or the MATLAB file&apos;s matrix (the first with data).</source>
        <translation>工作簿的工作表，或 MATLAB 文件中的矩阵（默认为第一个有数据的）。</translation>
    </message>
    <message>
        <source>Take labels such as Pass and pass for one class.</source>
        <translation>把 Pass 和 pass 这样的标记当作同一类别。</translation>
    </message>
    <message>
        <source>%1 Try --encoding GBK, which has the euro sign of Chinese Windows.</source>
        <translation>%1请试试 --encoding GBK，它含有中文 Windows 的欧元符号。</translation>
    </message>
    <message>
        <source>A column of numbers to fit, in place of a class. The inputs are --x alone, --x and --y, or --inputs.</source>
        <translation>要拟合的数值列，用以代替类别。输入为单独的 --x、--x 和 --y，或 --inputs。</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>Line %1 has more than %2 columns, which is the limit.</source>
        <translation>第 %1 行超过了 %2 列的上限。</translation>
    </message>
    <message>
        <source>By line %1 the cells hold more text than the limit of %2 MB.</source>
        <translation>到第 %1 行为止，单元格中的文本已超过 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The file goes on past line %1, and the limit is %2 points.</source>
        <translation>文件在第 %1 行之后还有内容，而上限是 %2 个样本。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>text separated by commas</source>
        <translation>逗号分隔的文本</translation>
    </message>
    <message>
        <source>text separated by semicolons</source>
        <translation>分号分隔的文本</translation>
    </message>
    <message>
        <source>text separated by tabs</source>
        <translation>制表符分隔的文本</translation>
    </message>
    <message>
        <source>text separated by bars</source>
        <translation>竖线分隔的文本</translation>
    </message>
    <message>
        <source>text separated by spaces</source>
        <translation>空格分隔的文本</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>LIBSVM text</source>
        <translation>LIBSVM 文本</translation>
    </message>
    <message>
        <source>ARFF</source>
        <translation>ARFF</translation>
    </message>
    <message>
        <source>Orange table</source>
        <translation>Orange 表格</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>MATLAB data</source>
        <translation>MATLAB 数据</translation>
    </message>
</context>
<context>
    <name>Dataset</name>
    <message>
        <source>Class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>坏瓜</translation>
    </message>
    <message>
        <source>good</source>
        <translation>好瓜</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>sugar</source>
        <translation>含糖率</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>petal length (cm)</source>
        <translation>花瓣长度（cm）</translation>
    </message>
    <message>
        <source>petal width (cm)</source>
        <translation>花瓣宽度（cm）</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>团簇</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Watermelon 3.0α</source>
        <translation>西瓜 3.0α</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>sepal length (cm)</source>
        <translation>花萼长度（cm）</translation>
    </message>
    <message>
        <source>sepal width (cm)</source>
        <translation>花萼宽度（cm）</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>色泽</translation>
    </message>
    <message>
        <source>green</source>
        <translation>青绿</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>乌黑</translation>
    </message>
    <message>
        <source>light</source>
        <translation>浅白</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根蒂</translation>
    </message>
    <message>
        <source>curly</source>
        <translation>蜷缩</translation>
    </message>
    <message>
        <source>slightly curly</source>
        <translation>稍蜷</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>硬挺</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>敲声</translation>
    </message>
    <message>
        <source>muffled</source>
        <translation>浊响</translation>
    </message>
    <message>
        <source>dull</source>
        <translation>沉闷</translation>
    </message>
    <message>
        <source>crisp</source>
        <translation>清脆</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清晰</translation>
    </message>
    <message>
        <source>slightly blurry</source>
        <translation>稍糊</translation>
    </message>
    <message>
        <source>blurry</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>navel</source>
        <translation>脐部</translation>
    </message>
    <message>
        <source>hollow</source>
        <translation>凹陷</translation>
    </message>
    <message>
        <source>slightly hollow</source>
        <translation>稍凹</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>触感</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>硬滑</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>软粘</translation>
    </message>
    <message>
        <source>Watermelon 3.0</source>
        <translation>西瓜 3.0</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>异常点</translation>
    </message>
    <message>
        <source>Melon sugar</source>
        <translation>西瓜含糖率</translation>
    </message>
</context>
<context>
    <name>Declared</name>
    <message>
        <source>Line %1 is not a label and features in rising order, as in “+1 1:0.5 2:0.3”.</source>
        <translation>第 %1 行不是“标记加按序号递增的特征”的形式，如“+1 1:0.5 2:0.3”。</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标记</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>The name is empty</source>
        <translation>文件名为空</translation>
    </message>
    <message>
        <source>This is the name of a folder</source>
        <translation>这是文件夹的名称</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>它所在的文件夹不存在</translation>
    </message>
    <message>
        <source>It is not open to writing</source>
        <translation>没有写入权限</translation>
    </message>
    <message>
        <source>No file can be made in its folder (%1)</source>
        <translation>无法在它所在的文件夹中创建文件（%1）</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>DiagramKey</name>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>unit&apos;s value: low</source>
        <translation>神经元的值：低</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
</context>
<context>
    <name>DiagramPanel</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Weights on the edges</source>
        <translation>在连线上标出权重</translation>
    </message>
    <message>
        <source>Write each weight on its edge. Pointing at a unit always shows its own.</source>
        <translation>把每个权重写在它的连线上。指向一个神经元时，总会显示它的权重。</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>The inputs are standardised, as the model sees them.</source>
        <translation>输入已标准化，与模型所用的数值一致。</translation>
    </message>
    <message>
        <source>A step with more than %1 inputs is too long to work by hand.</source>
        <translation>输入超过 %1 个时，一步的计算量太大，不适合手算。</translation>
    </message>
    <message>
        <source>Find %1 after the update.</source>
        <translation>求更新后的 %1。</translation>
    </message>
    <message>
        <source>The labels are missing from the sum: each term has its point&apos;s y.</source>
        <translation>求和时漏掉了标记：每一项都要乘以该样本的 y。</translation>
    </message>
    <message>
        <source>The bias b is missing.</source>
        <translation>漏掉了偏置 b。</translation>
    </message>
    <message>
        <source>The change has the wrong sign, so it would make the error larger.</source>
        <translation>改变量的符号反了，这样会使误差增大。</translation>
    </message>
    <message>
        <source>The learning rate η is missing.</source>
        <translation>漏掉了学习率 η。</translation>
    </message>
    <message>
        <source>That is only the change. Add it to the old value.</source>
        <translation>这只是改变量，还要加上原来的值。</translation>
    </message>
</context>
<context>
    <name>DualFigure</name>
    <message>
        <source>The Gram matrix %1. A point&apos;s value is its row, weighted by %2, plus %3.</source>
        <translation>Gram 矩阵 %1。把一个样本所在的行按 %2 加权求和，再加上 %3，就是它的函数值。</translation>
    </message>
    <message>
        <source>α is that of %1 against the rest.</source>
        <translation>这里的 α 属于“%1 对其余”的分类器。</translation>
    </message>
    <message>
        <source>Entries run from %1 to %2: 0 is blank, and each sign has its class&apos;s colour.</source>
        <translation>元素从 %1 到 %2：0 为空白，正值和负值分别用正类和负类的颜色。</translation>
    </message>
    <message>
        <source>Points with α &gt; 0: %L1 of %L2.</source>
        <translation>α &gt; 0 的样本：%L2 个中有 %L1 个。</translation>
    </message>
    <message>
        <source>Inputs that are numbers are standardised.</source>
        <translation>数值型输入已标准化。</translation>
    </message>
    <message>
        <source>The Gram matrix needs the dual form, and points of two classes.</source>
        <translation>Gram 矩阵需要对偶形式，以及两个类别的样本。</translation>
    </message>
    <message>
        <source>Gram</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>A sample of %L1 of the %L2 points, by class and then x₁.</source>
        <translation>从 %L2 个样本中抽取 %L1 个，先按类别、再按 x₁ 排列。</translation>
    </message>
    <message>
        <source>All training points, by class and then x₁.</source>
        <translation>全部训练样本，先按类别、再按 x₁ 排列。</translation>
    </message>
</context>
<context>
    <name>EmbeddedScene</name>
    <message>
        <source>This picture carries no scene. Only a PNG exported with “Embed the scene” (--embed-scene) can be opened.</source>
        <translation>这张图片中没有场景。只有导出时选了“嵌入场景”（--embed-scene）的 PNG 才能打开。</translation>
    </message>
</context>
<context>
    <name>ExercisePlot</name>
    <message>
        <source>before the step</source>
        <translation>本步之前</translation>
    </message>
</context>
<context>
    <name>ExerciseText</name>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Dual perceptron</source>
        <translation>感知机的对偶形式</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>误差逆传播</translation>
    </message>
    <message>
        <source>Hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>Dual problem</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>SMO</source>
        <translation>SMO 算法</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Steps can be worked for the perceptron, the BP network and the SVM.</source>
        <translation>可以手算的是感知机、BP 网络和 SVM 的步骤。</translation>
    </message>
    <message>
        <source>This model has no step left to take on these points.</source>
        <translation>在这些样本上，该模型已没有可走的下一步。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>There is no run to export. %1</source>
        <translation>没有可导出的训练过程。%1</translation>
    </message>
</context>
<context>
    <name>ExportFlags</name>
    <message>
        <source>--pick must list at most %1 steps, such as 0,1,5-8,end, not “%2”.</source>
        <translation>--pick 必须列出不超过 %1 步，如 0,1,5-8,end，不能是“%2”。</translation>
    </message>
    <message>
        <source>--%1 does not apply to this kind of export.</source>
        <translation>--%1 不适用于这种导出。</translation>
    </message>
</context>
<context>
    <name>ExpressionReader</name>
    <message>
        <source>That is too long to be read.</source>
        <translation>内容太长，无法识别。</translation>
    </message>
    <message>
        <source>Type a number, or an expression such as 1/3.</source>
        <translation>请输入一个数，或 1/3 这样的算式。</translation>
    </message>
    <message>
        <source>The comma could mean %1.%2 or %1%2. Type one of those.</source>
        <translation>这个逗号可能表示 %1.%2，也可能表示 %1%2。请输入其中一种。</translation>
    </message>
    <message>
        <source>Type one number only, with a point for its decimals.</source>
        <translation>请只输入一个数，小数点用“.”。</translation>
    </message>
    <message>
        <source>That has no value: it is too large, or takes a root or logarithm that does not exist.</source>
        <translation>算不出结果：数值太大，或者所求的根或对数不存在。</translation>
    </message>
    <message>
        <source>A number is missing at the end.</source>
        <translation>末尾缺少一个数。</translation>
    </message>
    <message>
        <source>A bracket is closed that was never opened.</source>
        <translation>有一个右括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>Two numbers have no sign between them.</source>
        <translation>两个数之间缺少运算符。</translation>
    </message>
    <message>
        <source>A number is missing before “%1”.</source>
        <translation>“%1”前面缺少一个数。</translation>
    </message>
    <message>
        <source>“%1” cannot be read. Use numbers, + − × / ^, brackets, √, exp and ln.</source>
        <translation>无法识别“%1”。可以使用数字、+ − × / ^、括号、√、exp 和 ln。</translation>
    </message>
    <message>
        <source>That divides by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>Use brackets to show what is divided by what.</source>
        <translation>请用括号标明被除数和除数。</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>有一个括号没有闭合。</translation>
    </message>
</context>
<context>
    <name>FileCopy</name>
    <message>
        <source>Reading this format needs a temporary file, which cannot be written: %1.</source>
        <translation>读取这种格式需要临时文件，但无法写入：%1。</translation>
    </message>
</context>
<context>
    <name>FileSet</name>
    <message>
        <source>The disk seems to be full</source>
        <translation>磁盘似乎已满</translation>
    </message>
</context>
<context>
    <name>FitFigure</name>
    <message>
        <source>Held-out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Once there is a model, its predictions are set against the targets here.</source>
        <translation>有了模型之后，这里会对照它的预测值与目标值。</translation>
    </message>
    <message>
        <source>Actual %1</source>
        <translation>实际的 %1</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>预测的 %1</translation>
    </message>
</context>
<context>
    <name>FitOverlay</name>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>fitted curve</source>
        <translation>拟合曲线</translation>
    </message>
    <message>
        <source>where it gives %1</source>
        <translation>输出为 %1 之处</translation>
    </message>
</context>
<context>
    <name>FlatSection</name>
    <message>
        <source>a sample of the lines</source>
        <translation>只画出部分直线</translation>
    </message>
</context>
<context>
    <name>FormDerivation</name>
    <message>
        <source>subject to %1</source>
        <translation>约束条件：%1</translation>
    </message>
    <message>
        <source>The primal problem</source>
        <translation>原问题</translation>
    </message>
    <message>
        <source>The Lagrangian</source>
        <translation>拉格朗日函数</translation>
    </message>
    <message>
        <source>Each constraint gets a multiplier: %1.</source>
        <translation>每个约束对应一个拉格朗日乘子：%1。</translation>
    </message>
    <message>
        <source>Its stationary point</source>
        <translation>令偏导数为零</translation>
    </message>
    <message>
        <source>The dual problem</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation>KKT 条件</translation>
    </message>
    <message>
        <source>%1 should be flat, and within %2 of each target. A point may lie above this tube by its slack %3, or below it by %4, at the price %5.</source>
        <translation>%1 应尽量平坦，且与每个目标值相差不超过 %2。样本可以高出间隔带（松弛变量 %3）或低于间隔带（%4），代价为 %5。</translation>
    </message>
    <message>
        <source>not above</source>
        <translation>不高于间隔带</translation>
    </message>
    <message>
        <source>on the edge</source>
        <translation>在边缘上</translation>
    </message>
    <message>
        <source>on or above</source>
        <translation>在边缘上或更高</translation>
    </message>
    <message>
        <source>The same holds for %1 below the tube, so a point strictly inside has no multiplier. SMO calls each multiplier %2, with the sign %3 for %4 and %5 for %1, and keeps %6.</source>
        <translation>间隔带下方的 %1 同理，因此严格位于带内的样本乘子为零。SMO 把每个乘子记作 %2，%4 的符号为 %3，%1 的符号为 %5，并保持 %6。</translation>
    </message>
    <message>
        <source>In place of a price C, the margin %1 is an unknown too, and earns a reward that grows with ν. Here %2. Dividing by %1 gives the usual %3.</source>
        <translation>这里没有代价 C：间隔 %1 也是未知量，ν 越大，对它的奖励越多。此处 %2。除以 %1 即得通常的 %3。</translation>
    </message>
    <message>
        <source>on or outside</source>
        <translation>在间隔边界上或之外</translation>
    </message>
    <message>
        <source>on the margin</source>
        <translation>在间隔边界上</translation>
    </message>
    <message>
        <source>on or inside</source>
        <translation>在间隔边界上或之内</translation>
    </message>
    <message>
        <source>No multiplier exceeds 1, and they add up to %1. So at most that many points are inside the margin, and at least that many are support vectors.</source>
        <translation>每个乘子都不超过 1，总和为 %1。因此间隔内的样本至多有这么多，支持向量至少有这么多。</translation>
    </message>
    <message>
        <source>The plane %1 keeps the points as far as it can from the origin of feature space. A point may fall short by its slack %2. Here %3.</source>
        <translation>超平面 %1 使样本尽量远离特征空间的原点。样本可以越界，越界量为松弛变量 %2。此处 %3。</translation>
    </message>
    <message>
        <source>no outlier</source>
        <translation>不是异常点</translation>
    </message>
    <message>
        <source>on the boundary</source>
        <translation>在边界上</translation>
    </message>
    <message>
        <source>on or beyond it</source>
        <translation>在边界上或边界外</translation>
    </message>
    <message>
        <source>No multiplier exceeds 1, and they add up to %1. So at most that many points are outliers, and at least that many are support vectors.</source>
        <translation>每个乘子都不超过 1，总和为 %1。因此异常点至多有这么多，支持向量至少有这么多。</translation>
    </message>
</context>
<context>
    <name>FormSentences</name>
    <message>
        <source>Each point has two multipliers, for above and below the tube. All start at 0, so f is flat. Each step will move two of them.</source>
        <translation>每个样本有两个乘子，分别对应间隔带的上方和下方。它们都从 0 开始，所以 f 是常数。每一步调整其中两个。</translation>
    </message>
    <message>
        <source>The first points of each class start with all of Σ α = ν m. Each step will move some of it between two points of one class.</source>
        <translation>开始时，Σ α = ν m 全部分给每类最前面的样本。每一步在同类的两个样本之间转移一部分。</translation>
    </message>
    <message>
        <source>Labels are ignored. The first points start with all of Σ α = ν m, and each step will move some of it from one point to another.</source>
        <translation>不使用类别标记。开始时，Σ α = ν m 全部分给最前面的样本，每一步把一部分从一个样本转给另一个。</translation>
    </message>
    <message>
        <source>A level tube of ε = %1 holds every point, so f is flat and needs no support vector.</source>
        <translation>ε = %1 的水平间隔带已容纳所有样本，所以 f 是常数，不需要支持向量。</translation>
    </message>
    <message>
        <source>%L1 support vectors hold a tube of ε = %2. Points outside it: %L3.</source>
        <translation>%L1 个支持向量确定了 ε = %2 的间隔带。带外样本：%L3 个。</translation>
    </message>
    <message>
        <source>Narrow the tube</source>
        <translation>收窄间隔带</translation>
    </message>
    <message>
        <source>Raise C</source>
        <translation>增大 C</translation>
    </message>
    <message>
        <source>Raise γ</source>
        <translation>增大 γ</translation>
    </message>
    <message>
        <source>This kernel parts the points from the origin, and need not enclose them.</source>
        <translation>这种核把样本与原点分开，未必能把样本围起来。</translation>
    </message>
    <message>
        <source>Use a Gaussian kernel</source>
        <translation>改用高斯核</translation>
    </message>
    <message>
        <source>With ν = %1 the margin ρ is not above 0: under this kernel, more points would have to be margin errors.</source>
        <translation>ν = %1 时间隔 ρ 不大于 0：在这种核下，必须允许更多的间隔错误。</translation>
    </message>
    <message>
        <source>Raise ν</source>
        <translation>增大 ν</translation>
    </message>
    <message>
        <source>ν can be at most %1 here: each class must carry half of Σ α = ν m with α ≤ 1, and the smallest has too few points.</source>
        <translation>这里 ν 最大只能是 %1：每类须在 α ≤ 1 的限制下承担 Σ α = ν m 的一半，而最小的类样本太少。</translation>
    </message>
    <message>
        <source>Use the default ν</source>
        <translation>使用默认的 ν</translation>
    </message>
    <message>
        <source>Training outliers: %L1. Support vectors: %L2. ν times the number of training points, %3, lies between the two.</source>
        <translation>训练样本中有异常点 %L1 个，支持向量 %L2 个；ν 乘以训练样本数得 %3，介于两者之间。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>No encoding is called “%1”.</source>
        <translation>没有名为“%1”的编码。</translation>
    </message>
    <message>
        <source>Line %1 holds binary data, so this is not a table of points in %2 text.</source>
        <translation>第 %1 行含有二进制数据，所以这不是 %2 文本的样本表。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text.</source>
        <translation>第 %1 行不是 %2 文本。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>No row has two numbers. Each point needs a row: x, y and a label.</source>
        <translation>没有哪一行含有两个数。每个样本应占一行：x、y 和标记。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The file has: %2.</source>
        <translation>没有工作表“%1”。文件中有：%2。</translation>
    </message>
    <message>
        <source>Only “%1” was read. The file also has: %2.</source>
        <translation>只读取了“%1”。文件中还有：%2。</translation>
    </message>
    <message>
        <source>The file is %1, which has no sheets.</source>
        <translation>文件是%1，没有工作表。</translation>
    </message>
</context>
<context>
    <name>Formula</name>
    <message>
        <source>%1 more</source>
        <translation>其余 %1 项</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Adds up what follows, once for each value of the index under it.</source>
        <translation>让下方的下标取遍所有值，把后面的式子加起来。</translation>
    </message>
    <message>
        <source>change</source>
        <translation>改变量</translation>
    </message>
    <message>
        <source>What this step adds to the quantity after it.</source>
        <translation>这一步给它后面的量加上多少。</translation>
    </message>
    <message>
        <source>derivative</source>
        <translation>导数</translation>
    </message>
    <message>
        <source>A slope: how fast one quantity changes when another is nudged and all else stays.</source>
        <translation>即斜率：其他量不变、只微调一个量时，另一个量变化得有多快。</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>The slopes of the error, one for each weight. It points uphill, so learning goes the other way.</source>
        <translation>误差对各个权重的斜率。它指向误差上升的方向，所以学习沿反方向进行。</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>更新为</translation>
    </message>
    <message>
        <source>The left side is replaced by the value on the right.</source>
        <translation>用右边的值替换左边的量。</translation>
    </message>
    <message>
        <source>goes to</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>The value before this step, and the value after it.</source>
        <translation>这一步之前的值和之后的值。</translation>
    </message>
    <message>
        <source>implies</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>If the left side holds, so does the right.</source>
        <translation>左边成立，则右边成立。</translation>
    </message>
    <message>
        <source>is in</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Is a member of the set on the right.</source>
        <translation>是右边集合中的元素。</translation>
    </message>
    <message>
        <source>empty set</source>
        <translation>空集</translation>
    </message>
    <message>
        <source>A set with nothing in it.</source>
        <translation>不含任何元素的集合。</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>There is no limit.</source>
        <translation>没有上限。</translation>
    </message>
    <message>
        <source>length</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>‖v‖ is the length of a vector: the root of the sum of its entries&apos; squares.</source>
        <translation>‖v‖ 是向量的长度：各分量的平方和再开平方。</translation>
    </message>
    <message>
        <source>size</source>
        <translation>绝对值</translation>
    </message>
    <message>
        <source>|a| is a number without its sign. Of a set, it is how many members it has.</source>
        <translation>|a| 是去掉正负号的数；对集合则表示元素的个数。</translation>
    </message>
    <message>
        <source>inner product</source>
        <translation>内积</translation>
    </message>
    <message>
        <source>wᵀx, or w·x: multiply two vectors entry by entry, and add up. The T turns a column into a row.</source>
        <translation>wᵀx 或 w·x：两个向量对应分量相乘再相加。T 表示转置。</translation>
    </message>
    <message>
        <source>prime</source>
        <translation>撇号</translation>
    </message>
    <message>
        <source>f′ is the slope of f. On another letter it marks a second quantity of the same kind.</source>
        <translation>f′ 是 f 的导数；加在其他字母上，表示同类的另一个量。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>The value after this step.</source>
        <translation>这一步之后的值。</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>指数函数</translation>
    </message>
    <message>
        <source>2.718… to this power. It is 1 at 0, and falls towards 0 for negative numbers.</source>
        <translation>2.718… 的幂。在 0 处等于 1，自变量越负越接近 0。</translation>
    </message>
    <message>
        <source>natural logarithm</source>
        <translation>自然对数</translation>
    </message>
    <message>
        <source>The inverse of exp. It is 0 at 1, and very negative near 0.</source>
        <translation>exp 的反函数。在 1 处等于 0，接近 0 时趋于负无穷。</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>An S-shaped curve that squeezes any number to between −1 and 1.</source>
        <translation>一条 S 形曲线，把任何数压缩到 −1 与 1 之间。</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>A wave between −1 and 1. As an extra input it lets a boundary repeat.</source>
        <translation>在 −1 与 1 之间起伏的波。用作附加特征时，可使边界周期性重复。</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>The largest of these numbers. With unknowns under it: choose them to make what follows largest.</source>
        <translation>这些数中的最大者。下方写有变量时，表示选取它们使后面的式子最大。</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>The smallest of these numbers. With unknowns under it: choose them to make what follows smallest.</source>
        <translation>这些数中的最小者。下方写有变量时，表示选取它们使后面的式子最小。</translation>
    </message>
    <message>
        <source>step function</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>1 for a positive number and 0 for a negative one. Zhou Zhihua gives 0 the value 1.</source>
        <translation>正数取 1，负数取 0。周志华书中在 0 处取 1。</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>符号函数</translation>
    </message>
    <message>
        <source>1 for a positive number, −1 for a negative one, and 0 for 0.</source>
        <translation>正数取 1，负数取 −1，0 取 0。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>What is known of a point, such as its two coordinates. A bold x is a whole point, and x₁ is one input.</source>
        <translation>样本的已知信息，例如它的两个坐标。粗体 x 是整个样本，x₁ 是其中一个输入。</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>The right answer for a point: its class written as a number, or the value to fit.</source>
        <translation>样本的正确答案：写成数字的类别，或要拟合的数值。</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>The model&apos;s answer for a point, to be compared with the target y.</source>
        <translation>模型对样本给出的答案，用来与目标值 y 比较。</translation>
    </message>
    <message>
        <source>training point</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>A point that the model learns from.</source>
        <translation>模型用来学习的样本。</translation>
    </message>
    <message>
        <source>held out; held-out; test point</source>
        <translation>留出; 测试样本</translation>
    </message>
    <message>
        <source>Kept back from training, to show how the model does on points that it has never seen.</source>
        <translation>不参与训练，用来检验模型在没见过的样本上的表现。</translation>
    </message>
    <message>
        <source>standardised; standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Shifted and rescaled to a mean of 0 and a spread of 1, so that no input counts more because of its units.</source>
        <translation>平移并缩放到均值为 0、标准差为 1，使各输入不因单位不同而轻重不一。</translation>
    </message>
    <message>
        <source>class weight</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Makes mistakes on a rare class cost more, so that every class counts the same.</source>
        <translation>加大少数类样本出错的代价，使各类别同等重要。</translation>
    </message>
    <message>
        <source>regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Predicting a number instead of a class.</source>
        <translation>预测数值，而不是类别。</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>A point&apos;s target less the model&apos;s prediction.</source>
        <translation>样本的目标值减去模型的预测值。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>The typical size of a miss, in the target&apos;s units: the root of the mean squared residual.</source>
        <translation>均方根误差：残差平方的平均值再开平方，即以目标值的单位计的典型偏差。</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>The share of the targets&apos; variation that the fit explains: 1 is perfect, and 0 is no better than their mean.</source>
        <translation>拟合所解释的目标值变异的比例：1 为完美，0 为与只用均值相当。</translation>
    </message>
    <message>
        <source>ROC; AUC</source>
        <translation>ROC; AUC</translation>
    </message>
    <message>
        <source>The curve of true against false alarms as the threshold moves. The area under it, AUC, is 1 at best and ½ for guessing.</source>
        <translation>阈值变动时真正例率随假正例率变化的曲线。曲线下面积 AUC 最好为 1，随机猜测为 ½。</translation>
    </message>
    <message>
        <source>cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Holds out each part of the points in turn, trains on the rest, and averages the scores.</source>
        <translation>轮流留出一部分样本，用其余样本训练，再对各次成绩取平均。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A number that says how much one input or unit counts, and in which direction. Learning adjusts the weights.</source>
        <translation>表示某个输入或神经元起多大作用、朝哪个方向起作用的数。学习就是调整权重。</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>One number for how wrong the model is. Learning tries to make it small.</source>
        <translation>用一个数衡量模型错得有多厉害。学习就是设法让它变小。</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>One pass through all the training points.</source>
        <translation>把全部训练样本过一遍。</translation>
    </message>
    <message>
        <source>converge; converged</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>Training has reached its goal, so no further step is needed.</source>
        <translation>训练已达到目标，不需要再走下一步。</translation>
    </message>
    <message>
        <source>diverge; diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>The numbers grew out of control instead of settling.</source>
        <translation>数值没有稳定下来，而是失控地增大。</translation>
    </message>
    <message>
        <source>overfitting; overfit</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>Learning the noise of the training points, and so doing worse on new ones.</source>
        <translation>把训练样本中的噪声也学了进去，因而在新样本上表现变差。</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The number that fixes every random choice, so that a run can be repeated.</source>
        <translation>决定所有随机选择的数，使一次训练可以重现。</translation>
    </message>
    <message>
        <source>perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>One unit that draws a straight boundary, and shifts it after each mistake.</source>
        <translation>只有一个神经元的模型：画出一条直的边界，每犯一次错就移动一次。</translation>
    </message>
    <message>
        <source>SVM; support vector machine</source>
        <translation>SVM; 支持向量机</translation>
    </message>
    <message>
        <source>A model that looks for the boundary with the widest margin.</source>
        <translation>寻找间隔最大的边界的模型。</translation>
    </message>
    <message>
        <source>BP; backpropagation</source>
        <translation>BP; 误差逆传播; 反向传播</translation>
    </message>
    <message>
        <source>Trains a network by passing the error back through it, to find each weight&apos;s share.</source>
        <translation>把误差沿网络逐层传回，求出误差对每个权重的导数，以此训练网络。</translation>
    </message>
    <message>
        <source>RBF; radial basis function</source>
        <translation>RBF; 径向基函数</translation>
    </message>
    <message>
        <source>A bump that is highest at its centre. An RBF network adds up several.</source>
        <translation>在中心处最高的钟形函数。RBF 网络把若干个这样的函数加起来。</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of a step. Too small is slow, and in a network too large overshoots.</source>
        <translation>每一步的步长。太小则学得慢；在网络中，太大则会越过最低点。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>A number that is added whatever the input. It shifts the boundary or the curve.</source>
        <translation>与输入无关、总要加上的数。它使边界或曲线平移。</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Where the model&apos;s answer changes from one class to another.</source>
        <translation>模型的答案从一个类别变为另一个类别的地方。</translation>
    </message>
    <message>
        <source>hyperplane</source>
        <translation>超平面</translation>
    </message>
    <message>
        <source>A flat boundary: a line with two inputs, a plane with three, and so on.</source>
        <translation>平直的边界：两个输入时是直线，三个输入时是平面，依此类推。</translation>
    </message>
    <message>
        <source>separable; separability</source>
        <translation>可分</translation>
    </message>
    <message>
        <source>Some flat boundary has each class wholly on its own side.</source>
        <translation>存在一个平直的边界，使各类样本全在自己的一侧。</translation>
    </message>
    <message>
        <source>convex hull; hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>The shape of a rubber band around a class&apos;s points. A line can part two classes exactly when their hulls do not meet.</source>
        <translation>用橡皮筋套住一类样本所围成的形状。两类的凸包不相交，当且仅当直线能把它们分开。</translation>
    </message>
    <message>
        <source>feature space</source>
        <translation>特征空间</translation>
    </message>
    <message>
        <source>The space of new inputs that are worked out from the old. A flat boundary there can be curved on the plot.</source>
        <translation>由原输入算出的新输入所构成的空间。其中平直的边界，在坐标图上可以是弯曲的。</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The room between the boundary and the nearest points. An SVM makes this strip as wide as it can.</source>
        <translation>边界与最近的样本之间的空隙。SVM 使这条带子尽可能宽。</translation>
    </message>
    <message>
        <source>score</source>
        <translation>决策函数</translation>
    </message>
    <message>
        <source>The model&apos;s value at a position. Its sign gives the class; in a fit it is the prediction.</source>
        <translation>模型在某个位置的取值。它的符号决定类别；拟合时它就是预测值。</translation>
    </message>
    <message>
        <source>a point&apos;s number</source>
        <translation>样本编号</translation>
    </message>
    <message>
        <source>Stands for any one point, or for one that this step has chosen.</source>
        <translation>代表任意一个样本，或这一步选中的样本。</translation>
    </message>
    <message>
        <source>Gram matrix; Gram</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>The table of inner products, or kernel values, of every pair of points.</source>
        <translation>所有样本两两之间的内积（或核函数值）排成的表。</translation>
    </message>
    <message>
        <source>Cover&apos;s theorem</source>
        <translation>Cover 定理</translation>
    </message>
    <message>
        <source>The more dimensions points are mapped into, the likelier it is that a flat boundary parts them.</source>
        <translation>把样本映射到的维数越高，它们越可能线性可分。</translation>
    </message>
    <message>
        <source>hinge loss; hinge</source>
        <translation>hinge 损失; 合页损失</translation>
    </message>
    <message>
        <source>0 for a point beyond the margin on its own side, and otherwise how far it falls short.</source>
        <translation>样本在自己一侧的间隔之外时为 0，否则等于它差了多少。</translation>
    </message>
    <message>
        <source>input with a 1 added</source>
        <translation>增广输入</translation>
    </message>
    <message>
        <source>A point&apos;s inputs and then a 1, so that the bias can be treated as one more weight.</source>
        <translation>在样本的输入后面添一个 1，使偏置可以当作又一个权重。</translation>
    </message>
    <message>
        <source>weights with the bias</source>
        <translation>增广权重</translation>
    </message>
    <message>
        <source>The weights and then the bias, as one vector.</source>
        <translation>把权重和偏置合写成的一个向量。</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>误分类集</translation>
    </message>
    <message>
        <source>The set of training points that are wrong now.</source>
        <translation>当前被误分类的训练样本的集合。</translation>
    </message>
    <message>
        <source>perceptron loss</source>
        <translation>感知机损失</translation>
    </message>
    <message>
        <source>How far the mistakes&apos; scores are on the wrong side of 0, added up.</source>
        <translation>各误分类点得分的绝对值之和。</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How far the point is from the boundary.</source>
        <translation>样本到边界的距离。</translation>
    </message>
    <message>
        <source>functional margin</source>
        <translation>函数间隔</translation>
    </message>
    <message>
        <source>A point&apos;s score times its y of ±1: positive on its own side, negative on the wrong one.</source>
        <translation>样本的得分乘以它的 y（±1）：在自己一侧为正，在错误一侧为负。</translation>
    </message>
    <message>
        <source>geometric margin</source>
        <translation>几何间隔</translation>
    </message>
    <message>
        <source>A point&apos;s distance from the boundary, negative on the wrong side. In Novikoff&apos;s bound, the least of these under a boundary that works.</source>
        <translation>样本到边界的距离，在错误一侧为负。在 Novikoff 界中，指某个正确边界下的最小几何间隔。</translation>
    </message>
    <message>
        <source>least margin</source>
        <translation>最小间隔</translation>
    </message>
    <message>
        <source>How far the nearest x̂ is from a plane through the origin that parts the classes.</source>
        <translation>对一个过原点且能分开两类的超平面，最近的 x̂ 到它的距离。</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The length of the longest input, with its 1 added.</source>
        <translation>最长的增广输入的长度。</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>How many updates there have been.</source>
        <translation>已经更新的次数。</translation>
    </message>
    <message>
        <source>updates on a point</source>
        <translation>样本上的更新次数</translation>
    </message>
    <message>
        <source>How often this point has been the mistake to learn from.</source>
        <translation>这个样本被选作误分类样本的次数。</translation>
    </message>
    <message>
        <source>a point&apos;s coefficient</source>
        <translation>样本的系数</translation>
    </message>
    <message>
        <source>In the dual form, how much a point counts in the weights: η times the updates on it.</source>
        <translation>对偶形式中样本在权重里所占的分量：η 乘以它的更新次数。</translation>
    </message>
    <message>
        <source>dual form</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>The same perceptron, which keeps a count for each point instead of the weights.</source>
        <translation>同一个感知机，只是不记权重，而为每个样本记一个计数。</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>A copy of the weights with the fewest mistakes so far, for data that no line parts.</source>
        <translation>迄今误分类最少的一组权重的副本，用于线性不可分的数据。</translation>
    </message>
    <message>
        <source>Novikoff</source>
        <translation>Novikoff</translation>
    </message>
    <message>
        <source>He proved that on separable data a perceptron stops, and the sooner the wider the margin.</source>
        <translation>他证明了：在线性可分的数据上感知机必定停止，间隔越大，更新次数的上界越小。</translation>
    </message>
    <message>
        <source>hidden unit; hidden layer; unit</source>
        <translation>隐层神经元; 隐层; 神经元</translation>
    </message>
    <message>
        <source>A unit turns its inputs into one number. Hidden ones lie between the inputs and the output, and let the result bend.</source>
        <translation>神经元把它的输入变成一个数。隐层神经元位于输入与输出之间，使结果可以弯曲。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>How far the outputs are from the targets, usually half the squared difference. Eₖ is one point&apos;s, and E the mean.</source>
        <translation>输出与目标值相差多少，通常取差的平方的一半。Eₖ 是一个样本的误差，E 是平均误差。</translation>
    </message>
    <message>
        <source>Stands for the point that is being learnt from.</source>
        <translation>代表正在学习的那个样本。</translation>
    </message>
    <message>
        <source>an output&apos;s number</source>
        <translation>输出神经元的编号</translation>
    </message>
    <message>
        <source>Stands for any one output, or unit of the next layer.</source>
        <translation>代表任意一个输出神经元，或下一层的神经元。</translation>
    </message>
    <message>
        <source>chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>The slope along a chain of steps is the product of the steps&apos; slopes.</source>
        <translation>一连串运算的总导数，等于各步导数的乘积。</translation>
    </message>
    <message>
        <source>local minimum; local minima</source>
        <translation>局部极小</translation>
    </message>
    <message>
        <source>Weights that no small change improves, though better ones may lie elsewhere.</source>
        <translation>任何微小改动都不能再改进的一组权重，但别处可能还有更好的。</translation>
    </message>
    <message>
        <source>an input&apos;s number</source>
        <translation>输入的编号</translation>
    </message>
    <message>
        <source>Stands for any one input, or unit of the layer before. In a penalty it counts the weights.</source>
        <translation>代表任意一个输入，或前一层的神经元。在正则化项中是权重的编号。</translation>
    </message>
    <message>
        <source>a hidden unit&apos;s number</source>
        <translation>隐层神经元的编号</translation>
    </message>
    <message>
        <source>Stands for any one hidden unit.</source>
        <translation>代表任意一个隐层神经元。</translation>
    </message>
    <message>
        <source>hidden weight</source>
        <translation>隐层权重</translation>
    </message>
    <message>
        <source>The weight on an edge into a hidden unit. Its indices say from where, and to where.</source>
        <translation>连到隐层神经元的权重。两个下标依次表示起点和终点。</translation>
    </message>
    <message>
        <source>a hidden unit&apos;s sum</source>
        <translation>隐层神经元的输入</translation>
    </message>
    <message>
        <source>Its inputs times their weights, added up.</source>
        <translation>它的各个输入乘以权重后的和。</translation>
    </message>
    <message>
        <source>an output&apos;s sum</source>
        <translation>输出神经元的输入</translation>
    </message>
    <message>
        <source>The values of the layer before times their weights, added up.</source>
        <translation>前一层的各个值乘以权重后的和。</translation>
    </message>
    <message>
        <source>a hidden unit&apos;s threshold</source>
        <translation>隐层神经元的阈值</translation>
    </message>
    <message>
        <source>It is subtracted from the unit&apos;s sum α.</source>
        <translation>要从该神经元的输入 α 中减去。</translation>
    </message>
    <message>
        <source>an output&apos;s threshold</source>
        <translation>输出神经元的阈值</translation>
    </message>
    <message>
        <source>It is subtracted from the output&apos;s sum β.</source>
        <translation>要从输出神经元的输入 β 中减去。</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The level that a unit&apos;s sum is measured against. It is learnt like a weight, and is a bias with the opposite sign.</source>
        <translation>神经元的输入要与之比较的水平。它和权重一样通过学习得到，等于偏置的相反数。</translation>
    </message>
    <message>
        <source>a hidden unit&apos;s value</source>
        <translation>隐层神经元的输出</translation>
    </message>
    <message>
        <source>What it passes on to the next layer. In this model it is no bias.</source>
        <translation>它传给下一层的值。在这个模型中它不是偏置。</translation>
    </message>
    <message>
        <source>activation; sigmoid</source>
        <translation>激活函数; Sigmoid</translation>
    </message>
    <message>
        <source>The curve that turns a unit&apos;s sum into its value. The sigmoid squeezes any number to between 0 and 1.</source>
        <translation>把神经元的输入变为输出的曲线。Sigmoid 函数把任何数压缩到 0 与 1 之间。</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>任意实数</translation>
    </message>
    <message>
        <source>What goes into the activation: a unit&apos;s sum less its threshold.</source>
        <translation>激活函数的自变量：神经元的输入减去阈值。</translation>
    </message>
    <message>
        <source>output gradient</source>
        <translation>输出层梯度项</translation>
    </message>
    <message>
        <source>How fast the error falls as an output&apos;s sum rises. If it is positive, the output should rise.</source>
        <translation>输出神经元的输入增大时误差下降的快慢。为正表示输出应当增大。</translation>
    </message>
    <message>
        <source>hidden gradient</source>
        <translation>隐层梯度项</translation>
    </message>
    <message>
        <source>How fast the error falls as a hidden unit&apos;s sum rises: its share of the blame.</source>
        <translation>隐层神经元的输入增大时误差下降的快慢，即它对误差的影响。</translation>
    </message>
    <message>
        <source>The factor on this point&apos;s error that makes every class count the same.</source>
        <translation>乘在这个样本误差上的系数，使各类别同等重要。</translation>
    </message>
    <message>
        <source>number of points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>How many points there are; with y under it, in this point&apos;s class. In Adam, with t under it, the running mean of the gradient.</source>
        <translation>样本的个数；带下标 y 时指该样本所属类别的样本数。在 Adam 中带下标 t，指梯度的滑动平均。</translation>
    </message>
    <message>
        <source>penalty; regularisation</source>
        <translation>正则化; 惩罚</translation>
    </message>
    <message>
        <source>A price on large weights, against overfitting. The error has the share λ, and the penalty the rest.</source>
        <translation>对过大的权重加以惩罚，以防过拟合。误差占比为 λ，其余为正则化项。</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>The share of a weight&apos;s last change that is added to this one.</source>
        <translation>把权重上一次的改变量按这个比例加到这一次上。</translation>
    </message>
    <message>
        <source>last</source>
        <translation>上一次</translation>
    </message>
    <message>
        <source>From the update before this one.</source>
        <translation>来自上一次更新。</translation>
    </message>
    <message>
        <source>a tiny number</source>
        <translation>很小的数</translation>
    </message>
    <message>
        <source>The nudge by which a slope is measured. In Adam it keeps a division from being by 0.</source>
        <translation>测量斜率时所用的微小改变量。在 Adam 中用来避免除以 0。</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>A rule that gives each weight its own size of step, from running means of its gradient.</source>
        <translation>根据梯度的滑动平均，为每个权重分别确定步长的更新规则。</translation>
    </message>
    <message>
        <source>this weight&apos;s gradient</source>
        <translation>该权重的梯度</translation>
    </message>
    <message>
        <source>The slope of the error, with any penalty, along this weight.</source>
        <translation>误差（含正则化项）对这个权重的导数。</translation>
    </message>
    <message>
        <source>mean square</source>
        <translation>平方的滑动平均</translation>
    </message>
    <message>
        <source>Adam&apos;s running mean of the squared gradient.</source>
        <translation>Adam 中梯度平方的滑动平均。</translation>
    </message>
    <message>
        <source>corrected mean</source>
        <translation>修正后的平均</translation>
    </message>
    <message>
        <source>One of Adam&apos;s running means, scaled up to make up for its start at 0.</source>
        <translation>Adam 的滑动平均经放大后的值，以弥补它从 0 开始的偏差。</translation>
    </message>
    <message>
        <source>update number</source>
        <translation>更新序号</translation>
    </message>
    <message>
        <source>Counts the updates, from 1.</source>
        <translation>从 1 开始的更新次数。</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>An activation that passes positive numbers on, and makes negative ones 0.</source>
        <translation>一种激活函数：正数原样输出，负数变为 0。</translation>
    </message>
    <message>
        <source>saturated; saturate</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>So far out on the activation&apos;s flat part that there is no slope to learn by.</source>
        <translation>落在激活函数两端的平坦部分，几乎没有斜率可供学习。</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>An error that reads the output as a probability, and grows without limit for a confident mistake.</source>
        <translation>把输出看作概率的一种误差；分错时把握越大，误差就越大，没有上限。</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>对数几率回归; 逻辑回归</translation>
    </message>
    <message>
        <source>One sigmoid unit, trained on the cross-entropy. Its boundary is straight.</source>
        <translation>用交叉熵训练的单个 Sigmoid 神经元。它的边界是直的。</translation>
    </message>
    <message>
        <source>batch; accumulated</source>
        <translation>批量; 累积</translation>
    </message>
    <message>
        <source>One update from the mean of several points. Accumulated BP takes them all at once.</source>
        <translation>按若干样本的平均来做一次更新。累积 BP 一次使用全部样本。</translation>
    </message>
    <message>
        <source>early stopping; validation</source>
        <translation>早停; 验证</translation>
    </message>
    <message>
        <source>Some points are set aside, and training ends when the error on them stops falling.</source>
        <translation>留出一部分样本作验证集，当它们的误差不再下降时结束训练。</translation>
    </message>
    <message>
        <source>a unit&apos;s number</source>
        <translation>神经元的编号</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The position at which a unit responds most.</source>
        <translation>神经元响应最强的位置。</translation>
    </message>
    <message>
        <source>response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>1 for a point at the unit&apos;s centre, and falling towards 0 with distance.</source>
        <translation>样本位于神经元的中心时为 1，越远越接近 0。</translation>
    </message>
    <message>
        <source>narrowness</source>
        <translation>宽度参数</translation>
    </message>
    <message>
        <source>How fast a unit&apos;s response falls with distance. A larger β makes a narrower bump.</source>
        <translation>神经元的响应随距离衰减的快慢。β 越大，钟形越窄。</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The distance at which a unit&apos;s response has fallen to 0.61.</source>
        <translation>神经元的响应降到 0.61 时的距离。</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The network&apos;s answer: the responses times their weights, and the bias, added up.</source>
        <translation>网络给出的答案：各响应乘以权重后相加，再加上偏置。</translation>
    </message>
    <message>
        <source>Euler&apos;s number</source>
        <translation>自然常数</translation>
    </message>
    <message>
        <source>2.718…, the base of exp.</source>
        <translation>2.718…，即 exp 的底数。</translation>
    </message>
    <message>
        <source>How many points have joined this centre.</source>
        <translation>归到这个中心的样本个数。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The middle of the points that have joined this centre.</source>
        <translation>归到这个中心的样本的平均位置。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值; k-means</translation>
    </message>
    <message>
        <source>Places centres among the points: each point joins its nearest centre, each centre moves to the middle of its points, and so on.</source>
        <translation>在样本中安放中心的方法：每个样本归到最近的中心，每个中心移到所属样本的均值处，如此反复。</translation>
    </message>
    <message>
        <source>support vector</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>free support vector</source>
        <translation>自由支持向量</translation>
    </message>
    <message>
        <source>One whose multiplier is above 0 and under its limit. It lies just on the margin&apos;s edge. S is the set of them.</source>
        <translation>乘子大于 0 且未达上限的支持向量，恰好落在间隔边界上。S 是它们的集合。</translation>
    </message>
    <message>
        <source>a support vector&apos;s number</source>
        <translation>支持向量的编号</translation>
    </message>
    <message>
        <source>Stands for any one point in a sum. Those that are no support vectors add nothing.</source>
        <translation>代表求和中的任意一个样本。非支持向量对求和没有贡献。</translation>
    </message>
    <message>
        <source>multiplier; pull</source>
        <translation>拉格朗日乘子; 乘子; 拉力</translation>
    </message>
    <message>
        <source>How hard a point pulls on the result. Most points end with 0; the others are the support vectors.</source>
        <translation>样本对结果的作用有多大。多数样本最终为 0，其余的就是支持向量。</translation>
    </message>
    <message>
        <source>multiplier above the tube</source>
        <translation>间隔带上方的乘子</translation>
    </message>
    <message>
        <source>In a fit, α̂ pulls the curve up towards its point, and α pulls it down.</source>
        <translation>拟合时，α̂ 把曲线朝它的样本向上拉，α 则向下拉。</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>松弛变量; 松弛</translation>
    </message>
    <message>
        <source>How far a point intrudes into the margin; beyond 1 it is on the wrong side. In a fit, how far it lies below (ξ) or above (ξ̂) the tube.</source>
        <translation>样本侵入间隔的程度，超过 1 即在错误一侧。拟合时指样本在间隔带下方（ξ）或上方（ξ̂）多远。</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>The price of slack, and the limit on each multiplier. A large C fits the points closely; a small one forgives them.</source>
        <translation>松弛的代价，也是每个乘子的上限。C 大则紧贴样本，C 小则更宽容。</translation>
    </message>
    <message>
        <source>hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>No point may lie inside the margin or on the wrong side.</source>
        <translation>不允许任何样本落在间隔之内或错误一侧。</translation>
    </message>
    <message>
        <source>soft margin</source>
        <translation>软间隔</translation>
    </message>
    <message>
        <source>Points may lie inside the margin or on the wrong side, at a price.</source>
        <translation>允许样本落在间隔之内或错误一侧，但要付出代价。</translation>
    </message>
    <message>
        <source>tube</source>
        <translation>间隔带</translation>
    </message>
    <message>
        <source>The band that reaches ε above and below a fitted curve. A miss within it costs nothing.</source>
        <translation>拟合曲线上下各宽 ε 的带子。带内的偏差不计损失。</translation>
    </message>
    <message>
        <source>share of support vectors</source>
        <translation>支持向量的比例</translation>
    </message>
    <message>
        <source>At least this share of the points are support vectors, and at most this share intrude into the margin or are outliers.</source>
        <translation>支持向量至少占这个比例，侵入间隔的样本（或异常点）至多占这个比例。</translation>
    </message>
    <message>
        <source>margin level</source>
        <translation>间隔水平</translation>
    </message>
    <message>
        <source>The value of y times the unscaled score at the margin&apos;s edge. Dividing by it puts that edge at 1.</source>
        <translation>间隔边界处 y 与未缩放的决策函数之积。除以它，间隔边界就位于 1。</translation>
    </message>
    <message>
        <source>unscaled weights</source>
        <translation>未缩放的权重</translation>
    </message>
    <message>
        <source>A ν-SVM&apos;s weights before they are divided by ρ.</source>
        <translation>ν-SVM 中除以 ρ 之前的权重。</translation>
    </message>
    <message>
        <source>a class&apos;s level</source>
        <translation>类别的水平</translation>
    </message>
    <message>
        <source>In a ν-SVM, the score without its bias at one class&apos;s edge of the margin.</source>
        <translation>ν-SVM 中，某一类的间隔边界上不含偏置的决策函数值。</translation>
    </message>
    <message>
        <source>How many training points there are; with + or − under it, in that class.</source>
        <translation>训练样本的个数；带下标 + 或 − 时指该类的样本数。</translation>
    </message>
    <message>
        <source>number of classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>How many classes the training points have.</source>
        <translation>训练样本中类别的个数。</translation>
    </message>
    <message>
        <source>outlier; one-class</source>
        <translation>异常点; 单类</translation>
    </message>
    <message>
        <source>A one-class SVM ignores labels and outlines where the points lie. A point outside the outline is an outlier.</source>
        <translation>单类 SVM 不看标记，只勾出样本所在的范围。范围之外的样本就是异常点。</translation>
    </message>
    <message>
        <source>primal problem; primal</source>
        <translation>原问题</translation>
    </message>
    <message>
        <source>The problem as it is first put: find the weights with the widest margin and the least slack. P is its cost, to be made small.</source>
        <translation>问题最初的提法：求间隔最大、松弛最少的权重。P 是它的目标函数，越小越好。</translation>
    </message>
    <message>
        <source>dual objective; dual problem; dual</source>
        <translation>对偶目标函数; 对偶问题; 对偶</translation>
    </message>
    <message>
        <source>The same problem, put in terms of the multipliers. Training raises its score Q until it meets the primal&apos;s cost P.</source>
        <translation>同一个问题改用乘子来表述。训练使它的目标函数 Q 上升，直到与原问题的 P 相等。</translation>
    </message>
    <message>
        <source>duality gap</source>
        <translation>对偶间隙</translation>
    </message>
    <message>
        <source>P − Q: at most this much is left to gain. It is 0 at the best solution.</source>
        <translation>P − Q：至多还能改进这么多。在最优解处为 0。</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>拉格朗日函数</translation>
    </message>
    <message>
        <source>The cost with each constraint added, times its multiplier. In a step of SMO, L is instead the lowest value allowed for a multiplier.</source>
        <translation>把各约束乘以乘子后加到目标函数上所得的函数。在 SMO 的一步中，L 则是乘子允许的最小值。</translation>
    </message>
    <message>
        <source>upper end</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>The highest value that this step may give the multiplier.</source>
        <translation>这一步中乘子允许的最大值。</translation>
    </message>
    <message>
        <source>the slack&apos;s multiplier</source>
        <translation>松弛变量的乘子</translation>
    </message>
    <message>
        <source>It keeps the slack from being negative, and drops out of the dual.</source>
        <translation>它保证松弛变量非负，在对偶问题中被消去。</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>A condition that a solution must meet.</source>
        <translation>解必须满足的条件。</translation>
    </message>
    <message>
        <source>stationary point</source>
        <translation>驻点</translation>
    </message>
    <message>
        <source>Where every slope is 0.</source>
        <translation>各个偏导数都为 0 的点。</translation>
    </message>
    <message>
        <source>KKT</source>
        <translation>KKT</translation>
    </message>
    <message>
        <source>The Karush–Kuhn–Tucker conditions, the test of a best solution: a point clear of the margin has no multiplier, and one inside it has the largest allowed.</source>
        <translation>判定最优解的条件：间隔之外的样本乘子为 0，间隔之内的样本乘子取上限。</translation>
    </message>
    <message>
        <source>SMO</source>
        <translation>SMO</translation>
    </message>
    <message>
        <source>Sequential minimal optimisation: trains an SVM by improving two multipliers at a time.</source>
        <translation>序列最小最优化算法：每次改进两个乘子，以此训练 SVM。</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Training ends once no pair of points breaks the KKT conditions by this much.</source>
        <translation>当任何一对样本违反 KKT 条件的程度都小于这个值时，训练结束。</translation>
    </message>
    <message>
        <source>A point&apos;s score less the score that it would have on its edge of the margin or tube.</source>
        <translation>样本的决策函数值，减去它恰在间隔边界上时应有的值。</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>曲率</translation>
    </message>
    <message>
        <source>How sharply Q bends along this pair&apos;s move: the larger, the shorter the move. In an SVM it is no learning rate.</source>
        <translation>Q 沿这对乘子的移动方向弯曲的程度：越大，移动越短。在 SVM 中它不是学习率。</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Keeps a number between two ends: if it lies beyond one, that end is taken.</source>
        <translation>把一个数限制在两端之间：超出哪一端，就取哪一端。</translation>
    </message>
    <message>
        <source>before clipping</source>
        <translation>截断前的值</translation>
    </message>
    <message>
        <source>The best value if there were no limits.</source>
        <translation>不考虑上下界时的最优值。</translation>
    </message>
    <message>
        <source>trial value</source>
        <translation>试探值</translation>
    </message>
    <message>
        <source>Any value that the multiplier might take.</source>
        <translation>乘子可能取的任意一个值。</translation>
    </message>
    <message>
        <source>either multiplier</source>
        <translation>任一乘子</translation>
    </message>
    <message>
        <source>In a fit, SMO&apos;s name for an α̂ or an α alike.</source>
        <translation>拟合时，SMO 对 α̂ 和 α 的统称。</translation>
    </message>
    <message>
        <source>sign, or second point</source>
        <translation>符号，或另一个样本</translation>
    </message>
    <message>
        <source>In a fit, +1 for a multiplier that pulls up and −1 for one that pulls down. A bold z is a kernel&apos;s second point.</source>
        <translation>拟合时，向上拉的乘子取 +1，向下拉的取 −1。粗体 z 是核函数中的另一个样本。</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>核函数; 核</translation>
    </message>
    <message>
        <source>A measure of how alike two points are. It stands for their inner product in feature space, and lets the result curve.</source>
        <translation>衡量两个样本有多相似。它代表两者在特征空间中的内积，使结果可以弯曲。</translation>
    </message>
    <message>
        <source>feature map</source>
        <translation>特征映射</translation>
    </message>
    <message>
        <source>Takes a point into feature space. With a kernel it never has to be worked out.</source>
        <translation>把样本映射到特征空间。有了核函数，就不必真的算出它。</translation>
    </message>
    <message>
        <source>the kernel&apos;s scale</source>
        <translation>核参数</translation>
    </message>
    <message>
        <source>In a Gaussian or Laplacian kernel, a larger γ gives each point a shorter reach and the result more wiggles. In others it scales the inner product.</source>
        <translation>在高斯核或拉普拉斯核中，γ 越大，每个样本的影响范围越小，结果越曲折。在其他核中它是内积的系数。</translation>
    </message>
    <message>
        <source>the kernel&apos;s width</source>
        <translation>核的带宽</translation>
    </message>
    <message>
        <source>How far a point&apos;s influence reaches. For a Gaussian, γ = 1/(2σ²).</source>
        <translation>样本的影响能达到多远。对高斯核，γ = 1/(2σ²)。</translation>
    </message>
    <message>
        <source>the kernel&apos;s constant</source>
        <translation>核的常数项</translation>
    </message>
    <message>
        <source>It is added to the inner product in a polynomial or sigmoid kernel.</source>
        <translation>在多项式核或 Sigmoid 核中加在内积上的常数。</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The highest power in a polynomial kernel.</source>
        <translation>多项式核的最高次数。</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯核; 高斯</translation>
    </message>
    <message>
        <source>A kernel that is 1 for two points in one place, and falls smoothly towards 0 as they part.</source>
        <translation>一种核函数：两个样本重合时为 1，相距越远越平滑地趋于 0。</translation>
    </message>
    <message>
        <source>Mercer&apos;s condition; Mercer</source>
        <translation>Mercer 条件</translation>
    </message>
    <message>
        <source>What a kernel must meet to be an inner product in some space: no Gram matrix has a negative eigenvalue.</source>
        <translation>核函数成为某个空间中的内积所需的条件：任何 Gram 矩阵都没有负特征值。</translation>
    </message>
    <message>
        <source>A point that the result rests on: its pull, or multiplier, is not 0. Only these points are needed to predict.</source>
        <translation>支撑着结果的样本：它的拉力（即乘子）不为 0。预测时只需要这些样本。</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>进展</translation>
    </message>
    <message>
        <source>A score that every step of training raises. Books call it the dual objective.</source>
        <translation>训练的每一步都会提高的一个分数。教材称之为对偶目标函数。</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>上限值</translation>
    </message>
    <message>
        <source>Progress can never pass it, so training is over when the two meet. Books call it the primal objective.</source>
        <translation>进展不可能超过它，所以两者相遇时训练就结束了。教材称之为原问题的目标函数。</translation>
    </message>
</context>
<context>
    <name>GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search: margin, KKT, xi…</source>
        <translation>搜索：间隔、KKT、xi…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>所有模型</translation>
    </message>
    <message>
        <source>No symbol or term fits this search.</source>
        <translation>没有符合搜索条件的符号或术语。</translation>
    </message>
</context>
<context>
    <name>GramFigure</name>
    <message>
        <source>No eigenvalue is negative here. Other points may still break Mercer&apos;s condition.</source>
        <translation>这里没有负特征值。换一批样本，仍可能不满足 Mercer 条件。</translation>
    </message>
    <message>
        <source>One eigenvalue is negative, %1, so Mercer&apos;s condition fails: no real φ gives this K.</source>
        <translation>有一个负特征值 %1，所以不满足 Mercer 条件：没有实映射 φ 能给出这个 K。</translation>
    </message>
    <message>
        <source>%1 eigenvalues are negative, down to %2, so Mercer&apos;s condition fails: no real φ gives this K.</source>
        <translation>有 %1 个负特征值，最小为 %2，所以不满足 Mercer 条件：没有实映射 φ 能给出这个 K。</translation>
    </message>
    <message>
        <source>No eigenvalue is negative. This kernel meets Mercer&apos;s condition on any points.</source>
        <translation>没有负特征值。此核函数总是满足 Mercer 条件。</translation>
    </message>
    <message>
        <source>A sample of %L1 of the %L2 points, by class and then x₁.</source>
        <translation>从 %L2 个样本中抽取 %L1 个，先按类别、再按 x₁ 排序。</translation>
    </message>
    <message>
        <source>All training points, by class and then x₁.</source>
        <translation>全部训练样本，先按类别、再按 x₁ 排序。</translation>
    </message>
    <message>
        <source>Eigenvalues: %1 positive, %2 negative, %3 zero within rounding.</source>
        <translation>特征值：%1 个为正，%2 个为负，%3 个在舍入误差内为零。</translation>
    </message>
    <message>
        <source>Non-zero eigenvalues, log scale</source>
        <translation>非零特征值（对数刻度）</translation>
    </message>
    <message>
        <source>A sample of %L1 of the %L2 points, by x₁.</source>
        <translation>从 %L2 个样本中抽取的 %L1 个，按 x₁ 排序。</translation>
    </message>
    <message>
        <source>All training points, by x₁.</source>
        <translation>全部训练样本，按 x₁ 排序。</translation>
    </message>
    <message>
        <source>Top %1 eigenvalues by size, log scale</source>
        <translation>绝对值最大的 %1 个特征值（对数刻度）</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>正在绘图</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>正在排版</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>On the plot</source>
        <translation>在坐标图上</translation>
    </message>
    <message>
        <source>The other class</source>
        <translation>另一类</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>鼠标右键</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>对齐到网格</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>按住 Shift</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>With the keyboard&apos;s pointer</source>
        <translation>使用键盘指针时</translation>
    </message>
    <message>
        <source>Move it; finely with Shift</source>
        <translation>移动指针；按住 Shift 可微调</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Use the tool; pick up or drop</source>
        <translation>使用工具；拿起或放下</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation>快捷键与鼠标操作</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>快捷键与鼠标操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Halfplane</source>
        <translation>关于 Halfplane(&amp;A)</translation>
    </message>
    <message>
        <source>About Halfplane</source>
        <translation>关于 Halfplane</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Halfplane %1

Equation numbers are those of Zhou Zhihua&apos;s Machine Learning and Li Hang&apos;s Statistical Learning Methods.
Built with Qt, Eigen and Highway. Qt Charts is under the GPL, version 3.</source>
        <translation>Halfplane %1

公式编号依照周志华《机器学习》和李航《统计学习方法》。中文由语言模型翻译。
使用 Qt、Eigen 和 Highway 构建。Qt Charts 采用 GPL 第 3 版许可。</translation>
    </message>
</context>
<context>
    <name>HiddenSpace</name>
    <message>
        <source>%L1 of the %L2 points are shown.</source>
        <translation>显示了 %L2 个样本中的 %L1 个。</translation>
    </message>
    <message>
        <source>The points and the plot&apos;s grid, as %1 of this layer&apos;s %2 units see them.</source>
        <translation>本层 %2 个神经元中的 %1 个所看到的样本和坐标网格。</translation>
    </message>
    <message>
        <source>The points and the plot&apos;s grid, as this layer sees them.</source>
        <translation>本层所看到的样本和坐标网格。</translation>
    </message>
    <message>
        <source>The hidden layer bends the plot&apos;s grid, so that here the boundary ŷ = 0.5 is flat.</source>
        <translation>隐层使坐标网格发生弯曲，边界 ŷ = 0.5 在这里就成了平直的。</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>隐层</translation>
    </message>
    <message>
        <source>First axis</source>
        <translation>第一轴</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>第二轴</translation>
    </message>
    <message>
        <source>Third axis</source>
        <translation>第三轴</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>隐层空间</translation>
    </message>
    <message>
        <source>With three axes, drag to turn.</source>
        <translation>有三个轴时，可拖动旋转。</translation>
    </message>
    <message>
        <source>Hidden layer %1</source>
        <translation>第 %1 隐层</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>权重最大的</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>神经元 %1</translation>
    </message>
    <message>
        <source>The grid covers only the slice; each point has all its own inputs.</source>
        <translation>网格只覆盖切片；每个样本用的是它自己的全部输入。</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Click the plot to add a point, and right-click for one of the other class. Or pick a data set.</source>
        <translation>在坐标图上单击可添加样本，右击可添加另一类样本。也可以选一个数据集。</translation>
    </message>
    <message>
        <source>Every point is held out for testing. Add points to learn from.</source>
        <translation>所有样本都被留出用于测试了。请添加一些可供学习的样本。</translation>
    </message>
    <message>
        <source>So far there is only %1. Add a point of another class, and there is something to learn.</source>
        <translation>目前只有“%1”这一类。再添加一个别的类别的样本，就可以学习了。</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>分对 %L1/%L2</translation>
    </message>
    <message>
        <source>held out: %L1 of %L2</source>
        <translation>留出集 %L1/%L2</translation>
    </message>
    <message>
        <source>before</source>
        <translation>改动前</translation>
    </message>
    <message>
        <source>Pane %1: %2</source>
        <translation>窗格 %1：%2</translation>
    </message>
    <message>
        <source>as trained</source>
        <translation>训练所得边界</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>It calls every point %1.</source>
        <translation>它把所有样本都判为“%1”。</translation>
    </message>
    <message>
        <source>That holds for the data in %L1 of its %L2 features.</source>
        <translation>这一结论针对的是数据 %L2 个特征中的 %L1 个。</translation>
    </message>
    <message>
        <source>It only ever names the majority class, “%1”.</source>
        <translation>它总是只给出多数类“%1”。</translation>
    </message>
    <message>
        <source>Click the plot to add points, and a curve will bend to them. It needs two to learn from.</source>
        <translation>在坐标图上单击可添加样本，曲线会随之拟合。至少需要两个样本。</translation>
    </message>
    <message>
        <source>A fit needs two points to learn from.</source>
        <translation>拟合至少需要两个训练样本。</translation>
    </message>
    <message>
        <source>Add more points, and there is something to learn.</source>
        <translation>再添加一些样本，就可以开始学习。</translation>
    </message>
    <message>
        <source>%1: this model tells classes apart, and cannot fit a number.</source>
        <translation>%1：这个模型只能分类，不能拟合数值。</translation>
    </message>
    <message>
        <source>Use a model that can</source>
        <translation>换用能拟合的模型</translation>
    </message>
    <message>
        <source>held out: %1</source>
        <translation>留出集 %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 inside</source>
        <translation>%L1/%L2 在区域内</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>区域内</translation>
    </message>
    <message>
        <source>error too large to count</source>
        <translation>误差大到无法计算</translation>
    </message>
    <message>
        <source>RMSE %1</source>
        <translation>RMSE %1</translation>
    </message>
    <message>
        <source>%1, R² %2</source>
        <translation>%1，R² %2</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>虚影</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>There can be 1 to %1 variants.</source>
        <translation>套数应在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>A sheet can have %1 problems.</source>
        <translation>一套作业最多 %1 道题。</translation>
    </message>
    <message>
        <source>That is %L1 updates over all variants, and there can be %L2.</source>
        <translation>各套合计 %L1 次更新，而上限是 %L2 次。</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>作业：%1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Setting the problems</source>
        <translation>正在出题</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>Show your working. Give fractions, or three significant digits.</source>
        <translation>请写出计算过程。结果用分数表示，或保留三位有效数字。</translation>
    </message>
    <message>
        <source>Key to “%1”</source>
        <translation>“%1”参考答案</translation>
    </message>
    <message>
        <source>Some variants share a problem&apos;s answers, since it does not vary enough.</source>
        <translation>有的题目变化有限，因此部分套题的答案相同。</translation>
    </message>
    <message>
        <source>The key is “%1”.</source>
        <translation>答案在“%1”中。</translation>
    </message>
    <message>
        <source>“%1” was there before, and does not belong to this key.</source>
        <translation>“%1”是原有的文件，与这份答案不对应。</translation>
    </message>
</context>
<context>
    <name>Hulls</name>
    <message>
        <source>in both hulls</source>
        <translation>同在两个凸包内</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>The two axes and the label must be three different columns.</source>
        <translation>两个坐标轴和标记必须是三个不同的列。</translation>
    </message>
    <message>
        <source>“%1” is the label, so it cannot be an input.</source>
        <translation>“%1”是标记，不能作为输入。</translation>
    </message>
    <message>
        <source>Line %1 brings one point too many: the limit is %2 points.</source>
        <translation>到第 %1 行，样本数超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>No row can be used. %1</source>
        <translation>没有可用的行。%1</translation>
    </message>
    <message>
        <source>“%1” has more than %2 categories. Each would be an input, and the limit is %2 inputs.</source>
        <translation>“%1”的取值超过 %2 种。每种取值都是一个输入，而上限是 %2 个输入。</translation>
    </message>
    <message>
        <source>Left out as identifiers or row numbers: %1.</source>
        <translation>作为标识或行号而未采用：%1。</translation>
    </message>
    <message>
        <source>Left out as text with too many different values: %1.</source>
        <translation>作为取值过多的文本而未采用：%1。</translation>
    </message>
    <message>
        <source>Left out for a gap in most rows: %1.</source>
        <translation>因多数行缺失而未采用：%1。</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ only in capitals or punctuation, and are two classes.</source>
        <translation>“%1”和“%2”只有大小写或标点不同，现在算作两个类别。</translation>
    </message>
    <message>
        <source>The label is one-hot: a row&apos;s class is the one of %1 that holds its 1.</source>
        <translation>标记是独热编码：每行的类别是%1中取值为 1 的那一列。</translation>
    </message>
    <message>
        <source>The label was taken to be %1, but %2 is about as likely.</source>
        <translation>已把 %1 当作标记，但 %2 也同样可能是标记。</translation>
    </message>
    <message>
        <source>There is no label column, so the points have no classes to learn.</source>
        <translation>没有标记列，所以样本没有可供学习的类别。</translation>
    </message>
    <message>
        <source>“%1” is the target, so it cannot be an input.</source>
        <translation>“%1”是目标，不能作为输入。</translation>
    </message>
    <message>
        <source>“%1” is not a column of numbers, so it cannot be the target of a fit.</source>
        <translation>“%1”不是数值列，不能作为回归的目标。</translation>
    </message>
    <message>
        <source>In LIBSVM text the target is the number that starts each line, which is called “%1”.</source>
        <translation>在 LIBSVM 文本中，目标是每行开头的数，名为“%1”。</translation>
    </message>
</context>
<context>
    <name>InputChoice</name>
    <message>
        <source>feature %1</source>
        <translation>特征 %1</translation>
    </message>
    <message>
        <source>A model needs at least one input.</source>
        <translation>模型至少需要一个输入。</translation>
    </message>
    <message>
        <source>These columns make %1 inputs, and the limit is %2.</source>
        <translation>这些列构成 %1 个输入，而上限是 %2 个。</translation>
    </message>
    <message>
        <source>That makes %1 points, and the limit is %2.</source>
        <translation>这样共有 %1 个样本，而上限是 %2 个。</translation>
    </message>
    <message>
        <source>With %1 inputs the limit is %2 points, which make %3 values. Use fewer rows or fewer inputs.</source>
        <translation>有 %1 个输入时，上限是 %2 个样本，即 %3 个数值。请减少行数或输入。</translation>
    </message>
    <message>
        <source>%1 “%2” alone has %3 categories, and each is an input.</source>
        <translation>%1仅“%2”就有 %3 种取值，每种都是一个输入。</translation>
    </message>
    <message>
        <source>No row has a value in all of these columns.</source>
        <translation>没有哪一行在这些列中都有值。</translation>
    </message>
    <message>
        <source>“%1” is not among the inputs, so it cannot be an axis.</source>
        <translation>“%1”不在输入之中，不能作为坐标轴。</translation>
    </message>
    <message>
        <source>The two axes must be different columns.</source>
        <translation>两个坐标轴必须是不同的列。</translation>
    </message>
    <message>
        <source>one-hot: %1</source>
        <translation>独热编码：%1</translation>
    </message>
    <message>
        <source>Coded one-hot, each category is an input: 1 in its rows, 0 in the others.</source>
        <translation>独热编码：每种取值是一个输入，取该值的行为 1，其余为 0。</translation>
    </message>
    <message>
        <source>“%1” is not a column of numbers, so it cannot be the target of a fit.</source>
        <translation>“%1”不是数值列，不能作为回归的目标。</translation>
    </message>
    <message>
        <source>“%1” is the target, so it cannot be an input.</source>
        <translation>“%1”是目标，不能作为输入。</translation>
    </message>
</context>
<context>
    <name>InputsDialog</name>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Tick the columns that the model learns from. With two inputs the picture is exact; with more, it is a slice.</source>
        <translation>勾选模型用来学习的列。两个输入时图像是精确的；更多时是一个切片。</translation>
    </message>
    <message>
        <source>numbers, %1 to %2</source>
        <translation>数值，%1 至 %2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only the plot&apos;s axes</source>
        <translation>仅图中两轴</translation>
    </message>
    <message>
        <source>Inputs: %1. Points: %2.</source>
        <translation>输入：%1 个。样本：%2 个。</translation>
    </message>
    <message>
        <source>Rows skipped for a gap in an input: %1.</source>
        <translation>因输入有缺失值而跳过的行：%1。</translation>
    </message>
    <message>
        <source>Change the inputs</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>Target and Inputs</source>
        <translation>目标与输入</translation>
    </message>
    <message>
        <source>Tick the columns that the model learns from. With one input the fit is a curve; with more, the target is a colour.</source>
        <translation>勾选模型用来学习的列。只有一个输入时，拟合结果是一条曲线；输入更多时，目标值用颜色表示。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The number to fit</source>
        <translation>要拟合的数值</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Rows skipped for a gap in an input or the target: %1.</source>
        <translation>因输入或目标缺失而跳过的行：%1。</translation>
    </message>
    <message>
        <source>A fit needs a column of numbers as its target, and this table has none.</source>
        <translation>拟合需要一个数值列作为目标，而这张表没有数值列。</translation>
    </message>
</context>
<context>
    <name>Inspection</name>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>样本数：%1</translation>
    </message>
    <message>
        <source>Skipped rows: %1</source>
        <translation>跳过的行数：%1</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>标记：%1</translation>
    </message>
    <message>
        <source>Class %1: %2 (positive)</source>
        <translation>类别 %1：%2（正类）</translation>
    </message>
    <message>
        <source>Class %1: %2</source>
        <translation>类别 %1：%2</translation>
    </message>
    <message>
        <source>First point: (%1, %2)</source>
        <translation>第一个样本：(%1, %2)</translation>
    </message>
    <message>
        <source>the start of each line</source>
        <translation>每行的开头</translation>
    </message>
    <message>
        <source>column %1, %2</source>
        <translation>第 %1 列，%2</translation>
    </message>
    <message>
        <source>Says how a data file is read.</source>
        <translation>说明数据文件是如何读入的。</translation>
    </message>
    <message>
        <source>A data file, or - for standard input.</source>
        <translation>数据文件；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Name a data file, or - for standard input.</source>
        <translation>请指定数据文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>This is a scene, not a data file. “halfplane train” describes it.</source>
        <translation>这是场景文件，不是数据文件。可用“halfplane train”查看它。</translation>
    </message>
    <message>
        <source>Inputs: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Plotted across: %1</source>
        <translation>横轴：%1</translation>
    </message>
    <message>
        <source>Plotted up: %1</source>
        <translation>纵轴：%1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The file holds far more values than a scene of %1 points, which is the limit.</source>
        <translation>文件中的数值远多于含 %1 个样本（上限）的场景所需。</translation>
    </message>
    <message>
        <source>The JSON on line %1 is nested too deeply.</source>
        <translation>第 %1 行的 JSON 嵌套过深。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short on line %1: %2.</source>
        <translation>文件在第 %1 行损坏或不完整：%2。</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 items.</source>
        <translation>“%1”必须是含 %2 项的列表。</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 to %3 items.</source>
        <translation>“%1”必须是含 %2 到 %3 项的列表。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” must be text of at most %2 characters.</source>
        <translation>“%1”必须是不超过 %2 个字符的文本。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>“%1”必须是对象。</translation>
    </message>
</context>
<context>
    <name>JsonTree::Builder</name>
    <message>
        <source>The JSON on line %1 is damaged or cut short.</source>
        <translation>第 %1 行的 JSON 已损坏或不完整。</translation>
    </message>
    <message>
        <source>The JSON on line %1 is nested too deeply for a table.</source>
        <translation>第 %1 行的 JSON 嵌套过深，不是表格。</translation>
    </message>
</context>
<context>
    <name>KernelExercise</name>
    <message>
        <source>Train a hard-margin SVM with a kernel on two points, and apply it to a third.</source>
        <translation>用两个样本训练带核函数的硬间隔 SVM，再用它预测第三个样本。</translation>
    </message>
    <message>
        <source>The new point is %1. %2 stands for %3.</source>
        <translation>新样本为 %1。%2 表示 %3。</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>The kernel&apos;s factor 2 is shared between the two points: each takes its root.</source>
        <translation>核函数中的系数 2 由两个样本平分，各得它的平方根。</translation>
    </message>
    <message>
        <source>Multiplied out, the kernel has this term twice, so a factor is missing.</source>
        <translation>核函数展开后这一项出现两次，所以还差一个系数。</translation>
    </message>
    <message>
        <source>Multiplied out, the kernel has the term %1.</source>
        <translation>核函数展开后含有 %1 这一项。</translation>
    </message>
    <message>
        <source>Find the kernel of %1 with itself.</source>
        <translation>求 %1 与自身的核函数值。</translation>
    </message>
    <message>
        <source>Find the kernel of %1 and %2.</source>
        <translation>求 %1 与 %2 的核函数值。</translation>
    </message>
    <message>
        <source>The distance is not squared.</source>
        <translation>距离没有平方。</translation>
    </message>
    <message>
        <source>The 2 in 2σ² is missing.</source>
        <translation>漏掉了 2σ² 中的 2。</translation>
    </message>
    <message>
        <source>The minus sign in the exponent is missing.</source>
        <translation>漏掉了指数上的负号。</translation>
    </message>
    <message>
        <source>σ is not squared.</source>
        <translation>σ 没有平方。</translation>
    </message>
    <message>
        <source>The bracket is not squared.</source>
        <translation>括号没有平方。</translation>
    </message>
    <message>
        <source>The constant in the bracket is missing.</source>
        <translation>漏掉了括号中的常数。</translation>
    </message>
    <message>
        <source>The constant is added before squaring, not after.</source>
        <translation>应先加常数再平方，而不是先平方再加。</translation>
    </message>
    <message>
        <source>Find the squared distance between the two training points in feature space.</source>
        <translation>求两个训练样本在特征空间中距离的平方。</translation>
    </message>
    <message>
        <source>The factor 2 before the pair&apos;s kernel is missing.</source>
        <translation>漏掉了两样本核函数值前面的系数 2。</translation>
    </message>
    <message>
        <source>That is in the plane. In feature space, each inner product is a kernel.</source>
        <translation>这是原平面上的结果。在特征空间中，每个内积都要换成核函数。</translation>
    </message>
    <message>
        <source>That is the distance, not its square.</source>
        <translation>这是距离，不是距离的平方。</translation>
    </message>
    <message>
        <source>The two multipliers are equal. Find them.</source>
        <translation>两个乘子相等。求它们的值。</translation>
    </message>
    <message>
        <source>Both multipliers count in Σ α, which is therefore 2α.</source>
        <translation>两个乘子都计入 Σ α，所以它等于 2α。</translation>
    </message>
    <message>
        <source>That is ‖w‖ = 2/d. The multipliers need d².</source>
        <translation>这是 ‖w‖ = 2/d。求乘子要用 d²。</translation>
    </message>
    <message>
        <source>The dual is %1, and its derivative must vanish.</source>
        <translation>对偶目标函数为 %1，令其导数为零。</translation>
    </message>
    <message>
        <source>Find the machine&apos;s output at the new point.</source>
        <translation>求模型在新样本上的输出。</translation>
    </message>
    <message>
        <source>The multipliers are missing from the sum.</source>
        <translation>求和时漏掉了乘子。</translation>
    </message>
    <message>
        <source>Since %1, symmetry gives %2.</source>
        <translation>因为 %1，由对称性得 %2。</translation>
    </message>
    <message>
        <source>Multiplied out, the kernel is %1, and one coordinate of %2 is %3 with %4. Find that coordinate at %5.</source>
        <translation>核函数展开后可写成 %1，其中 %2 有一个分量是 %3（%4）。求该分量在 %5 处的值。</translation>
    </message>
</context>
<context>
    <name>KernelViews</name>
    <message>
        <source>Every α is 0, so there is no hidden node yet. Each support vector will add one.</source>
        <translation>所有 α 都为 0，所以还没有隐层神经元。每个支持向量将对应一个。</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>核矩阵</translation>
    </message>
    <message>
        <source>Select a point to see K(·, x).</source>
        <translation>选中一个样本，可看 K(·, x)。</translation>
    </message>
    <message>
        <source>Try a sigmoid</source>
        <translation>试试 Sigmoid 核</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Line %1 has %2 cells, but the header has %3. If some commas are decimal marks, write points for them, or separate the cells with semicolons.</source>
        <translation>第 %1 行有 %2 个单元格，而表头有 %3 个。如果有些逗号是小数点，请改成句点，或改用分号分隔单元格。</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>LessonAnswers</name>
    <message>
        <source>Nearly. Give more digits.</source>
        <translation>很接近了，请多写几位小数。</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>“%1” must say when the task is done.</source>
        <translation>“%1”必须说明任务何时算完成。</translation>
    </message>
    <message>
        <source>“%1” names neither a part of the window nor an option.</source>
        <translation>“%1”既不是窗口的某个部分，也不是选项。</translation>
    </message>
    <message>
        <source>This is not a Halfplane lesson.</source>
        <translation>这不是 Halfplane 课程文件。</translation>
    </message>
    <message>
        <source>A newer Halfplane saved this lesson, in format version %1. This one reads up to version %2, so please update it.</source>
        <translation>这个课程由较新的 Halfplane 保存，格式版本为 %1。本程序最高只能读取版本 %2，请先升级。</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>A lesson holds at most %L1 points.</source>
        <translation>一个课程最多容纳 %L1 个样本。</translation>
    </message>
    <message>
        <source>The lesson was not saved, since it could not be opened again. %1</source>
        <translation>课程未保存，因为保存后将无法再打开。%1</translation>
    </message>
    <message>
        <source>The tables of a lesson&apos;s pages hold at most %L1 values in all.</source>
        <translation>一个课程各页的数据表合计最多容纳 %L1 个数值。</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” must be a number in quotes, such as &quot;2.83&quot;.</source>
        <translation>“%1”必须是带引号的数，例如 &quot;2.83&quot;。</translation>
    </message>
    <message>
        <source>“%1” must have either choices or a number.</source>
        <translation>“%1”只能有选项或数值中的一种。</translation>
    </message>
</context>
<context>
    <name>LessonTexts</name>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>一个公式最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The formula “%1” has an unknown command, a bracket without its partner or a missing argument.</source>
        <translation>公式“%1”中有未知的命令、不配对的括号或缺失的参数。</translation>
    </message>
    <message>
        <source>A formula lacks its closing $. For a dollar sign, type \$.</source>
        <translation>有一个公式缺少结尾的 $。要输入美元符号，请写 \$。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Every claim, task and formula holds.</source>
        <translation>所有论断、任务和公式均已通过检查。</translation>
    </message>
    <message>
        <source>%1 (%2 pages)</source>
        <translation>%1（%2 页）</translation>
    </message>
    <message>
        <source>Lists the lessons. Open one with “halfplane --lesson ID”.</source>
        <translation>列出课程。可用“halfplane --lesson ID”打开其中一课。</translation>
    </message>
    <message>
        <source>Print a JSON list.</source>
        <translation>输出一个 JSON 列表。</translation>
    </message>
    <message>
        <source>Instead, play a lesson&apos;s file and check its claims, tasks and formulas.</source>
        <translation>不列出课程，而是运行一个课程文件，检查其中的论断、任务和公式。</translation>
    </message>
</context>
<context>
    <name>LibsvmKernel</name>
    <message>
        <source>LIBSVM has no Laplacian kernel. Export the model as JSON, or choose another kernel.</source>
        <translation>LIBSVM 没有拉普拉斯核。请将模型导出为 JSON，或改用其他核函数。</translation>
    </message>
</context>
<context>
    <name>LibsvmModel</name>
    <message>
        <source>The model expects standardised points. Pass yours through “svm-scale -r” with the .range file beside it, and then to svm-predict.</source>
        <translation>该模型需要标准化后的样本。请先用“svm-scale -r”和旁边的 .range 文件处理你的数据，再交给 svm-predict。</translation>
    </message>
    <message>
        <source>LIBSVM knows classes only as numbers. The .labels file beside the model has their names.</source>
        <translation>LIBSVM 只用数字表示类别。类别名称见模型旁边的 .labels 文件。</translation>
    </message>
    <message>
        <source>LIBSVM Model</source>
        <translation>LIBSVM 模型</translation>
    </message>
    <message>
        <source>The model uses only some of the file&apos;s features. Pass your points through “svm-scale -r” with the .range file beside it, which drops the others, and then to svm-predict.</source>
        <translation>模型只用了文件中的部分特征。请先用“svm-scale -r”和旁边的 .range 文件处理样本，去掉其余特征，再交给 svm-predict。</translation>
    </message>
    <message>
        <source>Each category is a feature of its own, 0 or 1. Export the points as a LIBSVM file to get them with the same feature numbers.</source>
        <translation>每个离散取值各是一个特征，取 0 或 1。将样本导出为 LIBSVM 文件，即可得到相同的特征编号。</translation>
    </message>
</context>
<context>
    <name>LiftChooser</name>
    <message>
        <source>This is not your kernel&apos;s feature space, and no plane separates the classes in it.</source>
        <translation>这不是你所选核函数的特征空间，其中也没有平面能把两类分开。</translation>
    </message>
    <message>
        <source>It gets %L1 of a sample of %L2 right.</source>
        <translation>它在抽取的 %L2 个样本中分对了 %L1 个。</translation>
    </message>
    <message>
        <source>It gets %L1 of %L2 right.</source>
        <translation>它在 %L2 个样本中分对了 %L1 个。</translation>
    </message>
    <message>
        <source>Not your kernel&apos;s feature space: the plane is a separate linear SVM.</source>
        <translation>这不是你所选核函数的特征空间：图中的平面来自另行训练的线性 SVM。</translation>
    </message>
    <message>
        <source>It did not converge.</source>
        <translation>它没有收敛。</translation>
    </message>
    <message>
        <source>The height is f(x), not a coordinate of φ. The boundary is where it crosses 0, and the dashed margins are at ±1.</source>
        <translation>高度是 f(x)，不是 φ 的坐标。高度为 0 处是决策边界，±1 处的虚线是间隔边界。</translation>
    </message>
    <message>
        <source>Here your machine is a plane, with dashed margins. Both maps give one boundary.</source>
        <translation>在这里，你的分类器是一个平面，虚线是间隔边界。两种映射给出同一条决策边界。</translation>
    </message>
    <message>
        <source>W = 0, so your machine has no plane at this step.</source>
        <translation>W = 0，所以你的分类器在这一步没有平面。</translation>
    </message>
    <message>
        <source>A projection of feature space onto three principal components, which hold %1% of the variance. The plane is not drawn.</source>
        <translation>特征空间在三个主成分上的投影，它们占总方差的 %1%。图中未画出超平面。</translation>
    </message>
    <message>
        <source>This kernel may have no real φ. A projection onto three principal components, with %1% of the positive eigenvalues&apos; sum.</source>
        <translation>这个核函数可能没有实映射 φ。这是在三个主成分上的投影，它们占正特征值之和的 %1%。</translation>
    </message>
    <message>
        <source>They come from a sample of %L1.</source>
        <translation>主成分由抽取的 %L1 个样本算出。</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一主成分</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二主成分</translation>
    </message>
    <message>
        <source>third</source>
        <translation>第三主成分</translation>
    </message>
    <message>
        <source>along w</source>
        <translation>沿 w</translation>
    </message>
    <message>
        <source>across w</source>
        <translation>垂直于 w</translation>
    </message>
    <message>
        <source>The net is f on the plot&apos;s slice; each point stands at its own f, off the net.</source>
        <translation>网格是图中切片上的 f；每个样本位于它自己的 f 处，不在网格上。</translation>
    </message>
    <message>
        <source>component 1</source>
        <translation>主成分 1</translation>
    </message>
    <message>
        <source>component 2</source>
        <translation>主成分 2</translation>
    </message>
</context>
<context>
    <name>LiftPanel</name>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Height f(x) over the plane</source>
        <translation>平面上方的高度 f(x)</translation>
    </message>
    <message>
        <source>Kernel principal components</source>
        <translation>核主成分</translation>
    </message>
    <message>
        <source>Two routes, one answer</source>
        <translation>两条途径，同一答案</translation>
    </message>
    <message>
        <source>Drag to turn.</source>
        <translation>可拖动旋转。</translation>
    </message>
    <message>
        <source>Feature space</source>
        <translation>特征空间</translation>
    </message>
    <message>
        <source>Edge on</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Look along the separating plane.</source>
        <translation>从侧面看划分超平面。</translation>
    </message>
    <message>
        <source>Use (xᵀz)²</source>
        <translation>改用 (xᵀz)²</translation>
    </message>
    <message>
        <source>Flat ↔ lifted</source>
        <translation>平面 ↔ 升维</translation>
    </message>
</context>
<context>
    <name>LiftScene</name>
    <message>
        <source>The picture has %L1 of the %L2 points.</source>
        <translation>图中画出了 %L2 个样本中的 %L1 个。</translation>
    </message>
</context>
<context>
    <name>LossesFigure</name>
    <message>
        <source>0/1 loss</source>
        <translation>0/1 损失</translation>
    </message>
    <message>
        <source>hinge %1</source>
        <translation>合页 %1</translation>
    </message>
    <message>
        <source>exponential %1</source>
        <translation>指数 %1</translation>
    </message>
    <message>
        <source>logistic %1</source>
        <translation>对率 %1</translation>
    </message>
    <message>
        <source>perceptron %1</source>
        <translation>感知机 %1</translation>
    </message>
    <message>
        <source>squared error %1</source>
        <translation>平方误差 %1</translation>
    </message>
    <message>
        <source>Point %1 has y f(x) = %2, and so the loss %3.</source>
        <translation>样本 %1 的 y f(x) = %2，因此损失为 %3。</translation>
    </message>
    <message>
        <source>The training points&apos; losses add up to %1.</source>
        <translation>训练样本的损失之和为 %1。</translation>
    </message>
    <message>
        <source>Points further right stand at the edge.</source>
        <translation>更靠右的样本画在边缘上。</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
</context>
<context>
    <name>LossesView</name>
    <message>
        <source>With y = ±1, mistakes lie left of 0. Only they cost a perceptron anything.</source>
        <translation>取 y = ±1，误分类点位于 0 的左侧。只有它们给感知机带来损失。</translation>
    </message>
    <message>
        <source>With y = ±1, mistakes lie left of 0. The hinge also charges for standing inside the margin, left of 1.</source>
        <translation>取 y = ±1，误分类点位于 0 的左侧。合页损失还惩罚落在间隔之内（1 的左侧）的样本。</translation>
    </message>
    <message>
        <source>Here y = ±1, and f(x) is the output&apos;s net input. The cross-entropy is ln 2 times the logistic loss.</source>
        <translation>这里 y = ±1，f(x) 是输出神经元的净输入。交叉熵是对率损失的 ln 2 倍。</translation>
    </message>
    <message>
        <source>Here y = ±1, and f(x) is the output&apos;s net input. The squared error levels off, so a bad mistake pulls only weakly.</source>
        <translation>这里 y = ±1，f(x) 是输出神经元的净输入。平方误差会趋于平坦，所以错得很远的样本，梯度反而很小。</translation>
    </message>
    <message>
        <source>The losses need a model that tells two classes apart.</source>
        <translation>损失函数图需要一个区分两个类别的模型。</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失函数</translation>
    </message>
</context>
<context>
    <name>MapFigure</name>
    <message>
        <source>Best so far is %1</source>
        <translation>目前最好的是 %1</translation>
    </message>
    <message>
        <source>Best is %1</source>
        <translation>最好的是 %1</translation>
    </message>
    <message>
        <source>No cell has converged.</source>
        <translation>没有一格收敛。</translation>
    </message>
    <message>
        <source>Each fold of the training points is tested in turn, by a model that learnt from the others.</source>
        <translation>训练样本的每一折轮流用于测试，模型只从其余各折学习。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>now: off the map</source>
        <translation>当前：在图外</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最好</translation>
    </message>
    <message>
        <source>not converged</source>
        <translation>未收敛</translation>
    </message>
    <message>
        <source>No cell does better than always naming the majority class.</source>
        <translation>没有哪一格比总是给出多数类更好。</translation>
    </message>
    <message>
        <source>No cell does better than always predicting the mean.</source>
        <translation>没有哪一格比总是预测均值更好。</translation>
    </message>
</context>
<context>
    <name>MarginAssignment</name>
    <message>
        <source>The widest margin</source>
        <translation>最大间隔</translation>
    </message>
    <message>
        <source>Find the boundary %1 with the widest margin, and the margin&apos;s width.</source>
        <translation>求最大间隔分离超平面 %1 及其间隔。</translation>
    </message>
    <message>
        <source>Which points are the support vectors?</source>
        <translation>哪些样本是支持向量？</translation>
    </message>
    <message>
        <source>Find the multipliers of the dual problem, and check the KKT conditions.</source>
        <translation>求对偶问题的解，并验证 KKT 条件。</translation>
    </message>
</context>
<context>
    <name>MarginExercises</name>
    <message>
        <source>Find the separating line with the widest margin.</source>
        <translation>求间隔最大的划分直线。</translation>
    </message>
    <message>
        <source>It has two support vectors, one in each class. Scale %1 so that it is ±1 at them.</source>
        <translation>它有两个支持向量，每类一个。缩放 %1，使它在支持向量处取 ±1。</translation>
    </message>
    <message>
        <source>The sign is wrong: w points towards the positive class.</source>
        <translation>符号错了：w 指向正类一侧。</translation>
    </message>
    <message>
        <source>Between the two support vectors f rises by 2, from −1 to +1, not by 1.</source>
        <translation>从一个支持向量到另一个，f 由 −1 变到 +1，增加了 2，而不是 1。</translation>
    </message>
    <message>
        <source>The direction is right, but w is not yet scaled to make f = ±1 at the support vectors.</source>
        <translation>方向对了，但还要缩放 w，使支持向量处 f = ±1。</translation>
    </message>
    <message>
        <source>%1 lies along %2, over which %3 rises from −1 to +1.</source>
        <translation>%1 与 %2 同向，沿这一段 %3 由 −1 增至 +1。</translation>
    </message>
    <message>
        <source>Find the least value of the primal problem&apos;s objective.</source>
        <translation>求原问题目标函数的最小值。</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目标函数值</translation>
    </message>
    <message>
        <source>Solve the dual of the hard-margin SVM with the linear kernel.</source>
        <translation>求解线性核硬间隔 SVM 的对偶问题。</translation>
    </message>
    <message>
        <source>Use the equality constraint to remove %1. The objective to be maximised is then</source>
        <translation>利用等式约束消去 %1，待最大化的目标函数化为</translation>
    </message>
    <message>
        <source>It is Σ α y that is 0, not Σ α. No multiplier is negative.</source>
        <translation>等于 0 的是 Σ α y，不是 Σ α。乘子不能为负。</translation>
    </message>
    <message>
        <source>Find the greatest value of the dual&apos;s objective.</source>
        <translation>求对偶问题目标函数的最大值。</translation>
    </message>
    <message>
        <source>That is the least value of −Q, as Li Hang writes the dual.</source>
        <translation>这是 −Q 的最小值，即李航书中对偶问题的写法。</translation>
    </message>
    <message>
        <source>That uses ‖w‖ where ‖w‖² belongs.</source>
        <translation>应当用 ‖w‖²，这里用成了 ‖w‖。</translation>
    </message>
    <message>
        <source>The factor ½ is missing.</source>
        <translation>漏掉了系数 ½。</translation>
    </message>
    <message>
        <source>Find %1 at the optimum.</source>
        <translation>求最优解中的 %1。</translation>
    </message>
    <message>
        <source>That point is in the other class.</source>
        <translation>该样本属于另一类。</translation>
    </message>
    <message>
        <source>That point lies beyond the margin: the line would stay without it.</source>
        <translation>该样本在间隔之外：去掉它，直线也不会变。</translation>
    </message>
    <message>
        <source>Of the positive points, %1 is nearest to the other class.</source>
        <translation>正类样本中，%1 离另一类最近。</translation>
    </message>
    <message>
        <source>Of the negative points, %1 is nearest to %2.</source>
        <translation>负类样本中，%1 离 %2 最近。</translation>
    </message>
    <message>
        <source>Which point %1 is the positive support vector?</source>
        <translation>正类的支持向量 %1 是哪个样本？</translation>
    </message>
    <message>
        <source>Which point %1 is the negative support vector?</source>
        <translation>负类的支持向量 %1 是哪个样本？</translation>
    </message>
    <message>
        <source>Find the width of the margin, from one side to the other.</source>
        <translation>求间隔的宽度，即两条间隔边界之间的距离。</translation>
    </message>
    <message>
        <source>width</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>That is 1/‖w‖, from the boundary to one side only.</source>
        <translation>这是 1/‖w‖，只是决策边界到一侧的距离。</translation>
    </message>
    <message>
        <source>That uses ‖w‖² where ‖w‖ belongs.</source>
        <translation>应当用 ‖w‖，这里用成了 ‖w‖²。</translation>
    </message>
    <message>
        <source>That is ‖w‖. The shorter w is, the wider the margin.</source>
        <translation>这是 ‖w‖。w 越短，间隔越宽。</translation>
    </message>
    <message>
        <source>Find the coefficient %1.</source>
        <translation>求系数 %1。</translation>
    </message>
    <message>
        <source>The terms of the multiplier that was removed are missing.</source>
        <translation>漏掉了被消去的乘子所带来的各项。</translation>
    </message>
    <message>
        <source>The factor ½ already stands before the bracket.</source>
        <translation>系数 ½ 已经写在括号前面了。</translation>
    </message>
    <message>
        <source>The factor 2 already stands before B.</source>
        <translation>系数 2 已经写在 B 前面了。</translation>
    </message>
    <message>
        <source>Both derivatives vanish where %1. That gives %2, which is not allowed, so the optimum lies on the edge.</source>
        <translation>令两个偏导数为零，得 %1。解得 %2，不满足约束，所以最优解在边界上。</translation>
    </message>
    <message>
        <source>That is where the derivatives vanish, but no multiplier may be negative.</source>
        <translation>这是偏导数为零的点，但乘子不能为负。</translation>
    </message>
    <message>
        <source>Both derivatives vanish where %1.</source>
        <translation>令两个偏导数为零，得 %1。</translation>
    </message>
    <message>
        <source>The other multiplier is not 0 here. Solve both equations together.</source>
        <translation>这里另一个乘子不为 0，要联立两个方程求解。</translation>
    </message>
    <message>
        <source>That belongs to the point that is not allowed. Maximise again along the edge.</source>
        <translation>这个值来自不满足约束的驻点。请在边界上重新求最大值。</translation>
    </message>
    <message>
        <source>That is twice too large. Differentiating a square gives a 2, which cancels the ½.</source>
        <translation>结果大了一倍。平方项求导得到的 2 与 ½ 相消。</translation>
    </message>
    <message>
        <source>Find the first component of %1.</source>
        <translation>求 %1 的第一个分量。</translation>
    </message>
    <message>
        <source>Find the second component of %1.</source>
        <translation>求 %1 的第二个分量。</translation>
    </message>
</context>
<context>
    <name>MarkingText</name>
    <message>
        <source>Nearly. Round it to %1 significant digits, and keep more on the way.</source>
        <translation>很接近了。请四舍五入到 %1 位有效数字，中间结果多保留几位。</translation>
    </message>
    <message>
        <source>Give the number of a point, from 1 to %1.</source>
        <translation>请输入样本的编号，从 1 到 %1。</translation>
    </message>
</context>
<context>
    <name>Matcher</name>
    <message>
        <source>“%1” has categories, which LIBSVM text cannot name. Bring the rows as CSV.</source>
        <translation>“%1”是离散属性，LIBSVM 文本无法写出其取值的名称。请改用 CSV。</translation>
    </message>
    <message>
        <source>The file lacks what the model needs as input: %1. Its columns are: %2.</source>
        <translation>文件缺少模型所需的输入：%1。它的列有：%2。</translation>
    </message>
    <message>
        <source>Without names in both files, columns match by position. The training data has %1 besides the label, but this file has %2.</source>
        <translation>两个文件不都有列名时，按位置对应各列。除标记外，训练数据有 %1 列，而此文件有 %2 列。</translation>
    </message>
    <message>
        <source>Without names in both files, columns match by position. The training data has %1 besides the target, but this file has %2.</source>
        <translation>两个文件并非都有列名时，各列按位置对应。训练数据除目标外有 %1 列，而此文件有 %2 列。</translation>
    </message>
</context>
<context>
    <name>Matlab</name>
    <message>
        <source>The file has more than %1 arrays, which is the limit.</source>
        <translation>文件中的数组超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The MATLAB file holds no matrix of numbers. Save a matrix X and a column y, or write a table to CSV with writetable.</source>
        <translation>MATLAB 文件中没有数值矩阵。请保存矩阵 X 和列向量 y，或用 writetable 把表写成 CSV。</translation>
    </message>
    <message>
        <source>The MATLAB file is damaged or cut short.</source>
        <translation>MATLAB 文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>MATLAB files need the library libmatio. %1</source>
        <translation>读取 MATLAB 文件需要 libmatio 库。%1</translation>
    </message>
    <message>
        <source>Unpacked, the arrays are larger than the limit of %1 MB.</source>
        <translation>解压后的数组超过了 %1 MB 的上限。</translation>
    </message>
</context>
<context>
    <name>ModelJson</name>
    <message>
        <source>“%1” is not a model.</source>
        <translation>没有“%1”这个模型。</translation>
    </message>
    <message>
        <source>“%1” is not an option.</source>
        <translation>没有“%1”这个选项。</translation>
    </message>
</context>
<context>
    <name>ModelOptions</name>
    <message>
        <source>%1 is an option of --model %2, but the model is %3.</source>
        <translation>%1 是 --model %2 的选项，而当前模型是 %3。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 Takes %3.</source>
        <translation>%1：%2取值：%3。</translation>
    </message>
    <message>
        <source>One of %1 (svm).</source>
        <translation>%1 之一（默认 svm）。</translation>
    </message>
    <message>
        <source>Panes side by side. A model&apos;s options apply to each pane of that model.</source>
        <translation>并排对比多个窗格。某个模型的选项对使用该模型的每个窗格都有效。</translation>
    </message>
    <message>
        <source>--compare %1 needs a fit. --target chooses one.</source>
        <translation>--compare %1 需要回归任务。请用 --target 选择目标。</translation>
    </message>
    <message>
        <source>--compare %1 is for classes, and a fit has none.</source>
        <translation>--compare %1 用于分类，而回归没有类别。</translation>
    </message>
    <message>
        <source>%1 has no effect, since it is for a fit. --target chooses one.</source>
        <translation>%1 用于回归，此处不起作用。--target 可选择回归。</translation>
    </message>
    <message>
        <source>%1 has no effect on a fit.</source>
        <translation>%1 对回归不起作用。</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Each class needs a name of its own.</source>
        <translation>各类别的名称不能为空，也不能重复。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>NetworkAssignment</name>
    <message>
        <source>Backpropagation</source>
        <translation>误差逆传播</translation>
    </message>
    <message>
        <source>Pass the point forward: find each unit&apos;s output, and the error.</source>
        <translation>前向计算：求各神经元的输出和误差。</translation>
    </message>
    <message>
        <source>Find the outputs, and the error.</source>
        <translation>求输出和误差。</translation>
    </message>
    <message>
        <source>This point&apos;s error is multiplied by its class weight, %1.</source>
        <translation>该样本的误差要乘以类别权重 %1。</translation>
    </message>
    <message>
        <source>Pass the error back. A unit&apos;s gradient term is minus the derivative of %1 by its weighted sum.</source>
        <translation>逆向传播误差，求下列梯度项，即 %1 对该神经元加权和的偏导数的相反数。</translation>
    </message>
    <message>
        <source>The network is shown a point with %1, and should answer %2.</source>
        <translation>输入样本为 %1，期望输出为 %2。</translation>
    </message>
    <message>
        <source>For one point, the outputs&apos; weighted sums are %1, and the network should answer %2. One layer down it has, among others, %3.</source>
        <translation>对某个样本，输出层的加权和为 %1，期望输出为 %2。前一层的部分输出为 %3。</translation>
    </message>
    <message>
        <source>With the learning rate %1, by how much do these change?</source>
        <translation>取学习率 %1，求下列参数的改变量。</translation>
    </message>
    <message>
        <source>Find these derivatives of the point&apos;s error.</source>
        <translation>求该样本误差的下列偏导数。</translation>
    </message>
</context>
<context>
    <name>NetworkCards</name>
    <message>
        <source>Chain rule for %1, at point %2</source>
        <translation>%1 的链式法则（样本 %2）</translation>
    </message>
    <message>
        <source>It sums over %1 because %2 feeds every unit of the next layer.</source>
        <translation>%2 连到下一层的每个神经元，所以要对 %1 求和。</translation>
    </message>
    <message>
        <source>Click any edge, or a unit&apos;s threshold dot, for its own.</source>
        <translation>单击任一连接或神经元的阈值圆点，可看它的链式法则。</translation>
    </message>
    <message>
        <source>Nudging %1 both ways agrees with the chain rule&apos;s %2.</source>
        <translation>把 %1 向两侧微调，所得结果与链式法则的 %2 一致。</translation>
    </message>
    <message>
        <source>The chain rule gives %2. Nudging %1 misses that where the error has a corner or a sharp bend, or changes by less than its rounding.</source>
        <translation>链式法则给出 %2。若误差在此处有折点或急弯，或其变化小于舍入误差，微调 %1 就得不到这个值。</translation>
    </message>
    <message>
        <source>Check without calculus</source>
        <translation>不用求导的验算</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Each point&apos;s share</source>
        <translation>各样本的贡献</translation>
    </message>
    <message>
        <source>The largest come first. The Points tab lists them all.</source>
        <translation>从大到小排列。“样本”页列出了全部。</translation>
    </message>
    <message>
        <source>A %1 network</source>
        <translation>%1 网络</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>These inputs are standardised; the axes keep the data&apos;s units.</source>
        <translation>这些输入已标准化；坐标轴仍用数据本身的单位。</translation>
    </message>
    <message>
        <source>One of this update&apos;s %L1 points. Select another of them to follow it instead.</source>
        <translation>这是本次更新的 %L1 个样本之一。选中其中另一个，即可改为跟踪它。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>隐层</translation>
    </message>
    <message>
        <source>Hidden unit %1</source>
        <translation>隐层神经元 %1</translation>
    </message>
    <message>
        <source>Hidden layer %1</source>
        <translation>第 %1 隐层</translation>
    </message>
    <message>
        <source>Hidden layer %1, unit %2</source>
        <translation>第 %1 隐层，神经元 %2</translation>
    </message>
    <message>
        <source>Error of point %1</source>
        <translation>样本 %1 的误差</translation>
    </message>
    <message>
        <source>Cross-entropy of point %1</source>
        <translation>样本 %1 的交叉熵</translation>
    </message>
    <message>
        <source>Output gradient</source>
        <translation>输出层的梯度项</translation>
    </message>
    <message>
        <source>The cross-entropy&apos;s derivative cancels the sigmoid&apos;s slope.</source>
        <translation>交叉熵的导数恰好约去了 Sigmoid 的斜率。</translation>
    </message>
    <message>
        <source>Hidden gradients</source>
        <translation>隐层的梯度项</translation>
    </message>
    <message>
        <source>Hidden gradient, unit %1</source>
        <translation>隐层神经元 %1 的梯度项</translation>
    </message>
    <message>
        <source>Gradients of hidden layer %1</source>
        <translation>第 %1 隐层的梯度项</translation>
    </message>
    <message>
        <source>Gradient of hidden layer %1, unit %2</source>
        <translation>第 %1 隐层神经元 %2 的梯度项</translation>
    </message>
    <message>
        <source>A ReLU&apos;s slope is 1 above zero, and otherwise 0.</source>
        <translation>ReLU 的斜率在输入大于零时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>No update</source>
        <translation>不更新</translation>
    </message>
    <message>
        <source>This update would take a weight beyond %1, so it is not applied.</source>
        <translation>这次更新会使某个权重超出 %1，所以不予执行。</translation>
    </message>
    <message>
        <source>Error with a penalty</source>
        <translation>带正则化项的误差</translation>
    </message>
    <message>
        <source>The update descends this. The second sum runs over all weights and thresholds.</source>
        <translation>更新沿它的负梯度方向进行。第二个求和遍及所有权重和阈值。</translation>
    </message>
    <message>
        <source>Output weights</source>
        <translation>输出层权重</translation>
    </message>
    <message>
        <source>Weights of hidden layer %1</source>
        <translation>第 %1 隐层的权重</translation>
    </message>
    <message>
        <source>Hidden weights</source>
        <translation>隐层权重</translation>
    </message>
    <message>
        <source>Mean error of this update&apos;s points</source>
        <translation>本次更新所用样本的平均误差</translation>
    </message>
    <message>
        <source>This point&apos;s error</source>
        <translation>这个样本的误差</translation>
    </message>
    <message>
        <source>%1 was %2 before the update, and is %3 after it.</source>
        <translation>%1 在更新前为 %2，更新后为 %3。</translation>
    </message>
    <message>
        <source>Thresholds are subtracted. Training lowers the mean error %1 by moving each of the %2 weights and thresholds against its derivative.</source>
        <translation>阈值是要减去的。训练时让 %2 个权重和阈值各自沿导数的反方向调整，从而降低平均误差 %1。</translation>
    </message>
    <message>
        <source>Click one in the diagram for its chain rule.</source>
        <translation>在网络图中单击其中一个，可看它的链式法则。</translation>
    </message>
    <message>
        <source>Each category is an input of 0 or 1, and the numbers are standardised.</source>
        <translation>离散属性的每个取值是一个 0 或 1 的输入，数值属性已标准化。</translation>
    </message>
    <message>
        <source>Each category is an input of 0 or 1.</source>
        <translation>离散属性的每个取值是一个 0 或 1 的输入。</translation>
    </message>
    <message>
        <source>Its own class has the output %1.</source>
        <translation>它所属的类对应输出 %1。</translation>
    </message>
    <message>
        <source>The terms are those of %1.</source>
        <translation>各项依次来自 %1。</translation>
    </message>
    <message>
        <source>The largest terms are written out: those of %1.</source>
        <translation>只写出了最大的几项，依次来自 %1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Class weight</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>%2 of the %3 training points have its class, %1. With this factor on their errors, every class counts the same.</source>
        <translation>%3 个训练样本中有 %2 个属于“%1”。它们的误差乘上这个系数后，各类同等重要。</translation>
    </message>
    <message>
        <source>The weight shown comes from %1. Those from the other inputs change by the same rule.</source>
        <translation>所示的权重来自 %1。来自其他输入的权重按同一规则更新。</translation>
    </message>
    <message>
        <source>The output is linear, so that it can give any number.</source>
        <translation>输出神经元是线性的，因此可以给出任意数值。</translation>
    </message>
    <message>
        <source>With no hidden layer and a linear output, this is linear regression.</source>
        <translation>没有隐层且输出为线性，这就是线性回归。</translation>
    </message>
    <message>
        <source>With no hidden layer, each output is a single sigmoid unit on the inputs.</source>
        <translation>没有隐层时，每个输出都是直接作用于输入的单个 Sigmoid 神经元。</translation>
    </message>
    <message>
        <source>With no hidden layer and the cross-entropy, this is logistic regression; its bias b is −θ.</source>
        <translation>没有隐层且使用交叉熵，这就是对数几率回归；其偏置 b 即 −θ。</translation>
    </message>
    <message>
        <source>With no hidden layer and the cross-entropy, each output is a logistic regression of one class against the rest.</source>
        <translation>没有隐层且使用交叉熵时，每个输出都是一个“一对其余”的对数几率回归。</translation>
    </message>
    <message>
        <source>The target is standardised too: it is %1 in its own units.</source>
        <translation>目标值也已标准化：按原单位它是 %1。</translation>
    </message>
    <message>
        <source>A linear output has the slope 1.</source>
        <translation>线性输出的斜率为 1。</translation>
    </message>
    <message>
        <source>Adam&apos;s running means for %1</source>
        <translation>Adam 为 %1 保存的滑动平均</translation>
    </message>
    <message>
        <source>Each weight keeps its own means of its gradient and of the square. They start at 0, which the division makes up for.</source>
        <translation>每个权重各自保存梯度及其平方的滑动平均。它们从 0 开始，这里的除法用来修正由此带来的偏差。</translation>
    </message>
    <message>
        <source>The steps were too long, so the weights go back to where the epoch began, and η is cut.</source>
        <translation>步长太大，所以权重退回本轮开始时的值，并减小 η。</translation>
    </message>
    <message>
        <source>It fell, so η rises.</source>
        <translation>误差下降，所以增大 η。</translation>
    </message>
    <message>
        <source>It fell, but η is at its ceiling.</source>
        <translation>误差下降，但 η 已到上限。</translation>
    </message>
    <message>
        <source>So η stays.</source>
        <translation>所以 η 不变。</translation>
    </message>
    <message>
        <source>A rise of up to %1 may come from the order of the points, so η stays.</source>
        <translation>不超过 %1 的上升可能只是样本顺序造成的，所以 η 不变。</translation>
    </message>
    <message>
        <source>This epoch took the mean error from %1 to %2.</source>
        <translation>本轮使平均误差从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>This epoch took the error with its penalty from %1 to %2.</source>
        <translation>本轮使含正则化项的误差从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Learning rate after epoch %L1</source>
        <translation>第 %L1 轮后的学习率</translation>
    </message>
    <message>
        <source>Where the rules come from</source>
        <translation>更新公式的由来</translation>
    </message>
    <message>
        <source>Gradient descent moves each weight against its derivative, as in %1. A weight reaches the error only through its unit&apos;s sum, so by the chain rule</source>
        <translation>梯度下降使每个权重沿导数的反方向移动，即 %1。权重只通过所在神经元的输入影响误差，所以由链式法则</translation>
    </message>
    <message>
        <source>A hidden unit feeds every output, so its chain sums over them:</source>
        <translation>隐层神经元连到每一个输出，所以求导时要对所有输出求和：</translation>
    </message>
    <message>
        <source>Each earlier layer repeats this, with the next layer&apos;s %1 and %2 in the place of %3 and %4.</source>
        <translation>更靠前的各层依此类推，只需用下一层的 %1 和 %2 代替 %3 和 %4。</translation>
    </message>
</context>
<context>
    <name>NetworkDiagram</name>
    <message>
        <source>Only the strongest edges show. Point at a unit for all of its own.</source>
        <translation>只画出权重绝对值最大的连接。指向某个神经元，可看到它的全部连接。</translation>
    </message>
    <message>
        <source>⋮ %L1 more</source>
        <translation>⋮ 另有 %L1 个</translation>
    </message>
    <message>
        <source>Only the largest weights have room. Point at a unit for its own.</source>
        <translation>只写得下最大的一些权重。指向一个神经元可看它的权重。</translation>
    </message>
</context>
<context>
    <name>NetworkInWords</name>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>the output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>unit %1 of hidden layer %2</source>
        <translation>第 %2 隐层的神经元 %1</translation>
    </message>
    <message>
        <source>hidden unit %1</source>
        <translation>隐层神经元 %1</translation>
    </message>
    <message>
        <source>the threshold of %1</source>
        <translation>“%1”的阈值</translation>
    </message>
    <message>
        <source>the weight from %1 to %2</source>
        <translation>连接“%1 → %2”的权重</translation>
    </message>
    <message>
        <source>How it decides</source>
        <translation>它如何判断</translation>
    </message>
    <message>
        <source>A point&apos;s inputs flow through the network. Each unit multiplies what reaches it by its weights, adds that up, and passes one number on.</source>
        <translation>样本的输入流过网络。每个神经元把收到的值乘以权重、加起来，再传出一个数。</translation>
    </message>
    <message>
        <source>Hidden units on the way: %1. Weights and thresholds to learn: %2.</source>
        <translation>途经的隐层神经元：%1 个。要学习的权重和阈值：%2 个。</translation>
    </message>
    <message>
        <source>This network has no hidden layer. Weights and thresholds to learn: %1.</source>
        <translation>这个网络没有隐层。要学习的权重和阈值：%1 个。</translation>
    </message>
    <message>
        <source>How it learns</source>
        <translation>它如何学习</translation>
    </message>
    <message>
        <source>Each step shows it several points, measures how wrong it is on average, and nudges every weight to make that error smaller.</source>
        <translation>每一步给它看若干个样本，量出平均错了多少，再微调每个权重，使这个误差变小。</translation>
    </message>
    <message>
        <source>Each step shows it one point, measures how wrong it is, and nudges every weight to make that error smaller.</source>
        <translation>每一步给它看一个样本，量出错了多少，再微调每个权重，使这个误差变小。</translation>
    </message>
    <message>
        <source>So far it has learnt nothing.</source>
        <translation>目前它还没有学过任何东西。</translation>
    </message>
    <message>
        <source>Try a point</source>
        <translation>试一个样本</translation>
    </message>
    <message>
        <source>Points in this step: %1. Here we follow one of them.</source>
        <translation>这一步用到 %1 个样本，这里只跟踪其中一个。</translation>
    </message>
    <message>
        <source>Point %1 goes in, and its values flow forward. The output for its own class comes to %2.</source>
        <translation>样本 %1 进入网络，数值逐层向前传递。它所属类别的输出是 %2。</translation>
    </message>
    <message>
        <source>Point %1 goes in, its values flow forward, and out comes %2.</source>
        <translation>样本 %1 进入网络，数值逐层向前传递，最后输出 %2。</translation>
    </message>
    <message>
        <source>point %1 gives %2</source>
        <translation>样本 %1 输出 %2</translation>
    </message>
    <message>
        <source>See how wrong</source>
        <translation>看看错了多少</translation>
    </message>
    <message>
        <source>With the other outputs, which should be 0, that counts as an error of %1.</source>
        <translation>连同其余应为 0 的输出，误差计为 %1。</translation>
    </message>
    <message>
        <source>That counts as an error of %1.</source>
        <translation>误差计为 %1。</translation>
    </message>
    <message>
        <source>It includes the point&apos;s class weight.</source>
        <translation>其中已计入该样本的类别权重。</translation>
    </message>
    <message>
        <source>The mean error of this step&apos;s points is %1.</source>
        <translation>这一步所用样本的平均误差是 %1。</translation>
    </message>
    <message>
        <source>an error of %1</source>
        <translation>误差为 %1</translation>
    </message>
    <message>
        <source>With no hidden layer, the blame goes straight to the weights: the larger an input, the larger its weight&apos;s share.</source>
        <translation>没有隐层，误差直接分配给各个权重：输入的绝对值越大，相应的权重分得越多。</translation>
    </message>
    <message>
        <source>No blame reaches the hidden units, since a small change in them would not alter the error.</source>
        <translation>隐层神经元没有分到误差，因为微调它们不会改变误差。</translation>
    </message>
    <message>
        <source>The blame flows back along the weights, and each unit gets more of it the more it sways the error. In its layer, %1 gets most.</source>
        <translation>误差沿着连接往回传，对误差影响越大的神经元分得越多。在它那一层中，%1 分得最多。</translation>
    </message>
    <message>
        <source>The output was just right.</source>
        <translation>输出恰好正确。</translation>
    </message>
    <message>
        <source>The output was too low.</source>
        <translation>输出偏低。</translation>
    </message>
    <message>
        <source>The output was too high.</source>
        <translation>输出偏高。</translation>
    </message>
    <message>
        <source>Share the blame</source>
        <translation>把误差传回去</translation>
    </message>
    <message>
        <source>Adam smooths and sizes each weight&apos;s move by its earlier ones.</source>
        <translation>Adam 根据此前的梯度，对每个权重的移动加以平滑并确定步长。</translation>
    </message>
    <message>
        <source>Momentum carries part of the last move into this one.</source>
        <translation>动量把上一次移动的一部分带到这一次。</translation>
    </message>
    <message>
        <source>The penalty also draws every weight towards 0.</source>
        <translation>正则化还会把每个权重往 0 拉。</translation>
    </message>
    <message>
        <source>This epoch made things worse, so it is taken back, and the learning rate goes %1.</source>
        <translation>这一轮使误差变大，所以被撤销，学习率%1。</translation>
    </message>
    <message>
        <source>This epoch went well, so the learning rate goes %1.</source>
        <translation>这一轮进展顺利，所以学习率%1。</translation>
    </message>
    <message>
        <source>Nudge the weights</source>
        <translation>微调权重</translation>
    </message>
    <message>
        <source>A weight would grow too large to work with, so nothing is changed.</source>
        <translation>有权重会大到无法计算，所以不作任何改动。</translation>
    </message>
    <message>
        <source>Each weight moves by its share of the blame. For example, %1 goes %2.</source>
        <translation>每个权重按它对误差的影响来调整。例如，%1%2。</translation>
    </message>
    <message>
        <source>That takes the mean error of this step&apos;s points %1.</source>
        <translation>于是这一步所用样本的平均误差%1。</translation>
    </message>
    <message>
        <source>That takes the error on point %2 %1.</source>
        <translation>于是样本 %2 的误差%1。</translation>
    </message>
    <message>
        <source>the error goes %1</source>
        <translation>误差%1</translation>
    </message>
    <message>
        <source>A small change in it would not alter the error on point %1.</source>
        <translation>微调它不会改变样本 %1 的误差。</translation>
    </message>
    <message>
        <source>Raising it a little would lower the error on point %1.</source>
        <translation>把它稍微调大，样本 %1 的误差会减小。</translation>
    </message>
    <message>
        <source>Lowering it a little would lower the error on point %1.</source>
        <translation>把它稍微调小，样本 %1 的误差会减小。</translation>
    </message>
    <message>
        <source>What you selected</source>
        <translation>你选中的参数</translation>
    </message>
    <message>
        <source>Before the latest step, %1 was %2.</source>
        <translation>最近一步之前，%1是 %2。</translation>
    </message>
    <message>
        <source>At the start, %1 is %2.</source>
        <translation>开始时，%1是 %2。</translation>
    </message>
    <message>
        <source>In epoch %1 its error fell under your target, so training ended.</source>
        <translation>在第 %1 轮，误差降到了你设定的目标以下，训练结束。</translation>
    </message>
    <message>
        <source>Training ended in epoch %1, since the points set aside for validation had stopped improving. It keeps the weights that suited them best.</source>
        <translation>留作验证的样本不再有改善，所以训练在第 %1 轮结束，并保留验证误差最低时的权重。</translation>
    </message>
    <message>
        <source>By epoch %1 training had diverged: the weights grew too large for it to learn any more.</source>
        <translation>到第 %1 轮，训练已经发散：权重变得过大，无法继续学习。</translation>
    </message>
    <message>
        <source>Training ended after epoch %1, the last that it was allowed.</source>
        <translation>训练在第 %1 轮后结束，这是允许的最后一轮。</translation>
    </message>
    <message>
        <source>What it has learnt</source>
        <translation>它学到了什么</translation>
    </message>
    <message>
        <source>the output for %1</source>
        <translation>“%1”的输出</translation>
    </message>
</context>
<context>
    <name>NetworkOverlay</name>
    <message>
        <source>boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>hidden unit</source>
        <translation>隐层神经元</translation>
    </message>
    <message>
        <source>first-layer unit</source>
        <translation>第一隐层神经元</translation>
    </message>
    <message>
        <source>high %1</source>
        <translation>%1 较大处</translation>
    </message>
    <message>
        <source>each unit&apos;s %1</source>
        <translation>各神经元的 %1</translation>
    </message>
    <message>
        <source>one unit&apos;s part</source>
        <translation>单个神经元的贡献</translation>
    </message>
    <message>
        <source>constant part</source>
        <translation>常数部分</translation>
    </message>
</context>
<context>
    <name>NetworkPanel</name>
    <message>
        <source>Remove a layer</source>
        <translation>减少一个隐层</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>增加一个隐层</translation>
    </message>
    <message>
        <source>Remove a unit from layer %1</source>
        <translation>第 %1 个隐层减少一个神经元</translation>
    </message>
    <message>
        <source>Add a unit to layer %1</source>
        <translation>第 %1 个隐层增加一个神经元</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐层数</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>权重表</translation>
    </message>
    <message>
        <source>List every weight, and type starting weights.</source>
        <translation>列出所有权重，并可输入初始权重。</translation>
    </message>
    <message>
        <source>Remove a unit</source>
        <translation>减少一个神经元</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>增加一个神经元</translation>
    </message>
</context>
<context>
    <name>NetworkPresenter</name>
    <message>
        <source>Mode</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准 BP</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累积 BP</translation>
    </message>
    <message>
        <source>Hidden units q</source>
        <translation>隐层神经元 q</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐层数</translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Hidden activation</source>
        <translation>隐层激活函数</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Cyclic</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>Momentum μ</source>
        <translation>动量 μ</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Weight penalty</source>
        <translation>正则化项</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>Error&apos;s share λ</source>
        <translation>误差的比重 λ</translation>
    </message>
    <message>
        <source>Starting range</source>
        <translation>初始范围</translation>
    </message>
    <message>
        <source>Extra inputs</source>
        <translation>附加特征</translation>
    </message>
    <message>
        <source>Stop under error</source>
        <translation>目标误差</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>E = %1</source>
        <translation>E = %1</translation>
    </message>
    <message>
        <source>The output, which should be 1 for %1 and otherwise 0</source>
        <translation>网络的输出：对“%1”应为 1，否则应为 0</translation>
    </message>
    <message>
        <source>The output of the point&apos;s own class, which should be 1</source>
        <translation>样本所属类别对应的输出，应为 1</translation>
    </message>
    <message>
        <source>The point&apos;s own error Eₖ</source>
        <translation>该样本自身的误差 Eₖ</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>对 %1 的贡献</translation>
    </message>
    <message>
        <source>∂Eₖ/∂%1 in this update, which follows the mean of these</source>
        <translation>本次更新中的 ∂Eₖ/∂%1；更新依据的是它们的平均值</translation>
    </message>
    <message>
        <source>Validates</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Set aside by early stopping: no update uses it</source>
        <translation>被早停划入验证集，不参与任何更新</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Hidden units&apos; lines</source>
        <translation>隐层神经元的直线</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>training error E</source>
        <translation>训练误差 E</translation>
    </message>
    <message>
        <source>validation error</source>
        <translation>验证误差</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>隐层空间</translation>
    </message>
    <message>
        <source>point</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>error before</source>
        <translation>更新前误差</translation>
    </message>
    <message>
        <source>error after</source>
        <translation>更新后误差</translation>
    </message>
    <message>
        <source>BP network</source>
        <translation>BP 网络</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>逆传播</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update after each point, or once an epoch on the mean error of all points.</source>
        <translation>每个样本更新一次，或每轮按全部样本的平均误差更新一次。</translation>
    </message>
    <message>
        <source>Shuffle the points for each epoch, or take them in their own order.</source>
        <translation>每轮打乱样本，或按样本原有的顺序。</translation>
    </message>
    <message>
        <source>The points whose gradients are averaged in one update of standard BP.</source>
        <translation>标准 BP 的一次更新对多少个样本的梯度取平均。</translation>
    </message>
    <message>
        <source>The share of a weight&apos;s last change that is added to its next.</source>
        <translation>把权重上次改变量的多大比例加到下一次。</translation>
    </message>
    <message>
        <source>The error counts λ and the penalty 1 − λ, so a smaller λ is a stronger penalty.</source>
        <translation>误差占 λ，正则化项占 1 − λ，所以 λ 越小，正则化越强。</translation>
    </message>
    <message>
        <source>Hidden weights start within ± this, and output weights within half of it.</source>
        <translation>隐层权重的初值在正负此值之间，输出层权重的范围减半。</translation>
    </message>
    <message>
        <source>Inputs beside x₁ and x₂.</source>
        <translation>x₁ 和 x₂ 之外的输入。</translation>
    </message>
    <message>
        <source>End the run once an epoch leaves E under this; 0 never does.</source>
        <translation>某一轮结束时 E 低于此值就停止；0 表示不启用。</translation>
    </message>
    <message>
        <source>Set a fifth of the training points aside, and keep the weights that do best on them.</source>
        <translation>把五分之一的训练样本用作验证集，保留在验证集上最好的权重。</translation>
    </message>
    <message>
        <source>Weights to start from, layer by layer: v[i][h] row by row, γ[h], w[h][j], θ[j].</source>
        <translation>逐层给出初始权重：v[i][h]（逐行）、γ[h]、w[h][j]、θ[j]。</translation>
    </message>
    <message>
        <source>The point&apos;s own error Eₖ, which includes its class weight</source>
        <translation>该样本自身的误差 Eₖ，已乘上类别权重</translation>
    </message>
    <message>
        <source>The most passes over the points; by default 2000, or 20000 for accumulated BP, and fewer on large data.</source>
        <translation>最多把样本遍历多少遍；默认为 2000，累积 BP 为 20000，数据很大时会减少。</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Balanced multiplies each point&apos;s error so that every class counts the same, however few its points.</source>
        <translation>“平衡”给每个样本的误差乘上一个系数，使各类不论样本多少都同等重要。</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Standard and accumulated BP, from the same weights</source>
        <translation>标准 BP 与累积 BP（初始权重相同）</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>The units of each hidden layer: 8, or 8,8 for two layers, or 0 for no hidden layer.</source>
        <translation>各隐层的神经元数：8；两层写 8,8；不要隐层写 0。</translation>
    </message>
    <message>
        <source>How long a step downhill is; its default suits the mode, the optimiser and the data.</source>
        <translation>梯度下降的步长；默认值随更新方式、优化方法和数据而定。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化方法</translation>
    </message>
    <message>
        <source>Keep η fixed; raise it while the error falls and cut it when the error rises; or let Adam scale each weight&apos;s step.</source>
        <translation>保持 η 不变；或在误差下降时增大、上升时减小 η；或由 Adam 调整每个权重的步长。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>The function of the hidden units; outputs are sigmoids, or linear in a fit.</source>
        <translation>隐层神经元的激活函数；输出神经元为 Sigmoid，拟合时为线性。</translation>
    </message>
    <message>
        <source>BP with a fixed η, an adaptive η and Adam</source>
        <translation>固定 η、自适应 η 与 Adam 的 BP</translation>
    </message>
    <message>
        <source>BP with a small, a middling and a large η</source>
        <translation>小、中、大三种 η 的 BP</translation>
    </message>
    <message>
        <source>Hidden units&apos; curves</source>
        <translation>隐层神经元的曲线</translation>
    </message>
    <message>
        <source>Error and η</source>
        <translation>误差与 η</translation>
    </message>
    <message>
        <source>learning rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The squared error of Zhou (5.4), or the cross-entropy.</source>
        <translation>周志华 (5.4) 的均方误差，或交叉熵。</translation>
    </message>
    <message>
        <source>Also keep small the sum of the weights&apos; sizes (L1) or of their squares (L2), as in Zhou (5.17).</source>
        <translation>同时让权重的绝对值之和（L1）或平方和（L2）保持较小，见周志华 (5.17)。</translation>
    </message>
</context>
<context>
    <name>NetworkSentences</name>
    <message>
        <source>This network has %1 weights and thresholds, but %2 were typed in.</source>
        <translation>这个网络有 %1 个权重和阈值，但输入了 %2 个。</translation>
    </message>
    <message>
        <source>Use random weights</source>
        <translation>改用随机权重</translation>
    </message>
    <message>
        <source>Early stopping sets a fifth of each class aside, so it needs a class of three points or more.</source>
        <translation>早停要从每类中分出五分之一，所以至少要有一类含三个或更多样本。</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>关闭早停</translation>
    </message>
    <message>
        <source>Set η to %1</source>
        <translation>把 η 设为 %1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>The hidden units start with equal weights. Units that are alike in and out get equal updates, and stay alike for ever.</source>
        <translation>各隐层神经元的初始权重相同。输入和输出权重都相同的神经元，每次的更新也相同，永远不会分化。</translation>
    </message>
    <message>
        <source>The network starts from random weights, with E = %1.</source>
        <translation>网络从随机权重开始，E = %1。</translation>
    </message>
    <message>
        <source>The network starts from your weights, with E = %1.</source>
        <translation>网络从你给的权重开始，E = %1。</translation>
    </message>
    <message>
        <source>Press Play to train it, or Step for one update.</source>
        <translation>按“播放”开始训练，或按“单步”更新一次。</translation>
    </message>
    <message>
        <source>Its inputs are standardised.</source>
        <translation>输入已标准化。</translation>
    </message>
    <message>
        <source>Point %1 should give %2, and the network gives %3.</source>
        <translation>样本 %1 的输出应为 %2，网络给出 %3。</translation>
    </message>
    <message>
        <source>Point %1 should give 1 at the output for %3, and the network gives %2.</source>
        <translation>样本 %1 在“%3”对应的输出上应为 1，网络给出 %2。</translation>
    </message>
    <message>
        <source>No gradient reaches the hidden units.</source>
        <translation>没有梯度传到隐层神经元。</translation>
    </message>
    <message>
        <source>The error flows back, and hidden unit %1 takes the largest share.</source>
        <translation>误差逆向传播，隐层神经元 %1 分到的最多。</translation>
    </message>
    <message>
        <source>The error flows back; in the last hidden layer, unit %1 takes the largest share.</source>
        <translation>误差逆向传播；在最后一个隐层中，神经元 %1 分到的最多。</translation>
    </message>
    <message>
        <source>Point %1 goes in, and its values flow forward from layer to layer.</source>
        <translation>输入样本 %1，信号逐层向前传播。</translation>
    </message>
    <message>
        <source>That is an error of %1.</source>
        <translation>误差为 %1。</translation>
    </message>
    <message>
        <source>The update takes its error from %1 to %2.</source>
        <translation>这次更新使它的误差从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>This update learns from all %L1 points at once.</source>
        <translation>这次更新同时学习全部 %L1 个样本。</translation>
    </message>
    <message>
        <source>This update learns from a batch of %L1.</source>
        <translation>这次更新学习一批共 %L1 个样本。</translation>
    </message>
    <message>
        <source>Each point flows forward through the same weights.</source>
        <translation>每个样本都经同一组权重向前传播。</translation>
    </message>
    <message>
        <source>The mean error is %1.</source>
        <translation>平均误差为 %1。</translation>
    </message>
    <message>
        <source>Each point&apos;s error flows back, and the gradients are averaged.</source>
        <translation>每个样本的误差都逆向传播，再对梯度取平均。</translation>
    </message>
    <message>
        <source>It takes the mean error from %1 to %2.</source>
        <translation>平均误差从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>In epoch %L1 the error fell to %2, under your target of %3, with %4 points right.</source>
        <translation>第 %L1 轮误差降到 %2，低于你设的目标 %3，分对了 %4 个样本。</translation>
    </message>
    <message>
        <source>Stopped early: the validation error has not fallen for %L1 epochs. The network is back at the weights of epoch %L2, when it was lowest.</source>
        <translation>已早停：验证误差连续 %L1 轮没有下降。网络已退回第 %L2 轮的权重，那时验证误差最低。</translation>
    </message>
    <message>
        <source>Training diverged in epoch %L1: the weights grew until they overflowed. These are the last finite ones.</source>
        <translation>训练在第 %L1 轮发散：权重不断增大，直至溢出。这里是溢出前最后一组权重。</translation>
    </message>
    <message>
        <source>Training diverged by epoch %L1: the sums grew so large that the output&apos;s exponential overflows.</source>
        <translation>训练到第 %L1 轮已发散：加权和太大，输出层的指数函数溢出了。</translation>
    </message>
    <message>
        <source>The inputs are too large for this η.</source>
        <translation>对这个 η 来说，输入太大了。</translation>
    </message>
    <message>
        <source>η is too large for these weights.</source>
        <translation>对这些权重来说，η 太大了。</translation>
    </message>
    <message>
        <source>After %L1 epoch, %2 points are right and E = %3.</source>
        <translation>训练 %L1 轮后，分对了 %2 个样本，E = %3。</translation>
    </message>
    <message>
        <source>After %L1 epochs, %2 points are right and E = %3.</source>
        <translation>训练 %L1 轮后，分对了 %2 个样本，E = %3。</translation>
    </message>
    <message>
        <source>These are the weights of epoch %L1, whose validation error was lowest.</source>
        <translation>这是第 %L1 轮的权重，该轮的验证误差最低。</translation>
    </message>
    <message>
        <source>The hidden units are all equal, so they do the work of one.</source>
        <translation>各隐层神经元完全相同，作用只相当于一个。</translation>
    </message>
    <message>
        <source>Inputs this large saturate the hidden units.</source>
        <translation>这么大的输入会使隐层神经元饱和。</translation>
    </message>
    <message>
        <source>Linear units can only draw straight boundaries.</source>
        <translation>线性神经元只能画出直的边界。</translation>
    </message>
    <message>
        <source>Use sigmoids</source>
        <translation>改用 Sigmoid</translation>
    </message>
    <message>
        <source>The hidden units are saturated, and have no slope to learn by.</source>
        <translation>隐层神经元已饱和，斜率几乎为零，无从学习。</translation>
    </message>
    <message>
        <source>Remove the penalty</source>
        <translation>去掉正则化项</translation>
    </message>
    <message>
        <source>Train longer</source>
        <translation>增加轮数</translation>
    </message>
    <message>
        <source>Training diverged by epoch %L1: every output is stuck at 0 or 1, with no slope to learn by.</source>
        <translation>训练到第 %L1 轮已发散：所有输出都卡在 0 或 1，斜率为零，无从学习。</translation>
    </message>
    <message>
        <source>η is too large for this much momentum.</source>
        <translation>对这么大的动量来说，η 太大了。</translation>
    </message>
    <message>
        <source>Extra inputs are made from x₁ and x₂, so they need data with exactly two inputs.</source>
        <translation>附加特征由 x₁ 和 x₂ 构成，因此数据必须恰好有两个输入。</translation>
    </message>
    <message>
        <source>Switch them off</source>
        <translation>去掉附加特征</translation>
    </message>
    <message>
        <source>Most hidden units start saturated, where they have no slope to learn by.</source>
        <translation>多数隐层神经元一开始就已饱和，没有可供学习的梯度。</translation>
    </message>
    <message>
        <source>With its class weight of %1, that is an error of %2.</source>
        <translation>乘上类别权重 %1，误差为 %2。</translation>
    </message>
    <message>
        <source>η is too large: steps this long overshoot.</source>
        <translation>η 太大：步长过大，会越过极小点。</translation>
    </message>
    <message>
        <source>The penalty holds the weights too small.</source>
        <translation>正则化项把权重压得太小。</translation>
    </message>
    <message>
        <source>Start elsewhere</source>
        <translation>换一个起点</translation>
    </message>
    <message>
        <source>Double the units</source>
        <translation>隐层神经元加倍</translation>
    </message>
    <message>
        <source>A hidden layer needs at least one unit. For no hidden layer, give 0 alone.</source>
        <translation>每个隐层至少要有一个神经元。若不要隐层，请只填 0。</translation>
    </message>
    <message>
        <source>Use the usual layer</source>
        <translation>使用默认隐层</translation>
    </message>
    <message>
        <source>Early stopping sets a fifth of the points aside, so it needs three or more.</source>
        <translation>早停要分出五分之一的样本，所以至少需要三个样本。</translation>
    </message>
    <message>
        <source>Its inputs and target are standardised.</source>
        <translation>输入和目标值已标准化。</translation>
    </message>
    <message>
        <source>With no hidden layer, the output&apos;s gradient is all that the update needs.</source>
        <translation>没有隐层，更新只需要输出层的梯度项。</translation>
    </message>
    <message>
        <source>In standardised units, that is an error of %1.</source>
        <translation>按标准化后的单位，误差为 %1。</translation>
    </message>
    <message>
        <source>Epoch %L1 raised the error from %2 to %3, so it is taken back, and η is cut to %4.</source>
        <translation>第 %L1 轮使误差从 %2 升到 %3，所以撤回这一轮，并把 η 减小到 %4。</translation>
    </message>
    <message>
        <source>The epoch&apos;s error fell, so η rises to %1.</source>
        <translation>本轮误差下降，所以 η 增大到 %1。</translation>
    </message>
    <message>
        <source>In epoch %L1 the error fell to %2, under your target of %3: %4.</source>
        <translation>第 %L1 轮误差降到 %2，低于你设定的 %3：%4。</translation>
    </message>
    <message>
        <source>After %L1 epoch, the fit has %2.</source>
        <translation>训练 %L1 轮后，拟合结果为 %2。</translation>
    </message>
    <message>
        <source>After %L1 epochs, the fit has %2.</source>
        <translation>训练 %L1 轮后，拟合结果为 %2。</translation>
    </message>
    <message>
        <source>Without a hidden layer the fit cannot bend.</source>
        <translation>没有隐层，拟合结果无法弯曲。</translation>
    </message>
    <message>
        <source>Without a hidden layer the boundaries are straight.</source>
        <translation>没有隐层，边界只能是直的。</translation>
    </message>
    <message>
        <source>Linear units cannot bend the fit.</source>
        <translation>线性神经元无法使拟合结果弯曲。</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>添加一个隐层</translation>
    </message>
    <message>
        <source>The ReLUs are off for nearly every point, so they cannot learn.</source>
        <translation>ReLU 对几乎所有样本都处于关闭状态，因此无法学习。</translation>
    </message>
    <message>
        <source>The network has learnt nothing yet.</source>
        <translation>网络还没有开始学习。</translation>
    </message>
    <message>
        <source>Training is over.</source>
        <translation>训练结束。</translation>
    </message>
</context>
<context>
    <name>NetworkView</name>
    <message>
        <source>inputs</source>
        <translation>输入层</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>%1. Click for its chain rule.</source>
        <translation>%1。单击可看它的链式法则。</translation>
    </message>
    <message>
        <source>%1 at point %2</source>
        <translation>%1（样本 %2）</translation>
    </message>
    <message>
        <source>Each square maps a unit&apos;s value over the plot.</source>
        <translation>每个方块画出一个神经元在整个坐标图上的取值。</translation>
    </message>
    <message>
        <source>The gradients of point %1 flow back.</source>
        <translation>样本 %1 的梯度逆向传播。</translation>
    </message>
    <message>
        <source>The values of point %1 in the last update.</source>
        <translation>上次更新中样本 %1 的各层取值。</translation>
    </message>
    <message>
        <source>Values of point %1. Glowing edges changed most.</source>
        <translation>样本 %1 的各层取值。高亮的连接变化最大。</translation>
    </message>
    <message>
        <source>The values of point %1 flow forward.</source>
        <translation>样本 %1 的取值前向传播。</translation>
    </message>
    <message>
        <source>This square maps %1 over the plot.</source>
        <translation>这个方块画出 %1 在整个坐标图上的取值。</translation>
    </message>
    <message>
        <source>This square is the graph of %1 across the plot.</source>
        <translation>这个方块是 %1 在绘图范围内的函数图像。</translation>
    </message>
    <message>
        <source>Each square is a unit&apos;s graph across the plot.</source>
        <translation>每个方块是一个神经元在绘图范围内的函数图像。</translation>
    </message>
    <message>
        <source>The gradient of point %1 has no hidden layer to flow back to.</source>
        <translation>没有隐层，样本 %1 的梯度无需再逆向传播。</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>1 hidden unit</source>
        <translation>1 个隐层神经元</translation>
    </message>
    <message>
        <source>%1 hidden units</source>
        <translation>%1 个隐层神经元</translation>
    </message>
    <message>
        <source>1 unit</source>
        <translation>1 个</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 个</translation>
    </message>
</context>
<context>
    <name>NewRowReader</name>
    <message>
        <source>Testing needs a label, and no column holds the classes %1.</source>
        <translation>测试需要标记，但没有哪一列含有类别 %1。</translation>
    </message>
    <message>
        <source>Line %1 brings one point too many: the limit is %2 points.</source>
        <translation>到第 %1 行，样本数超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>No row can be used. %1</source>
        <translation>没有可用的行。%1</translation>
    </message>
    <message>
        <source>“%1” has categories that the training rows lack: %2. For them, all its inputs are 0.</source>
        <translation>“%1”有训练行中没有的取值：%2。对这些取值，它的各个输入都是 0。</translation>
    </message>
    <message>
        <source>With the training data&apos;s %1 columns, the limit is %2 rows.</source>
        <translation>训练数据有 %1 列，因此上限是 %2 行。</translation>
    </message>
    <message>
        <source>“%1” holds %2, but the classes of the training data are %3.</source>
        <translation>“%1”中是 %2，而训练数据的类别是 %3。</translation>
    </message>
    <message>
        <source>The training rows lack these classes, so the model cannot get them right: %1.</source>
        <translation>训练行中没有这些类别，模型不可能把它们分对：%1。</translation>
    </message>
    <message>
        <source>Testing needs the target, and the file has no column “%1”.</source>
        <translation>测试需要目标值，而文件中没有“%1”列。</translation>
    </message>
</context>
<context>
    <name>NumberedPictures</name>
    <message>
        <source>Files with similar names are not part of this export, and were left as they are: %1.</source>
        <translation>以下名称相近的文件不属于本次导出，已原样保留：%1。</translation>
    </message>
</context>
<context>
    <name>OneHot</name>
    <message>
        <source>columns %1 to %2</source>
        <translation>第 %1 至 %2 列</translation>
    </message>
</context>
<context>
    <name>OpenWindow</name>
    <message>
        <source>There is no display to open the window on. “halfplane train” and “halfplane render” work without one.</source>
        <translation>没有可用的显示器，无法打开窗口。“halfplane train”和“halfplane render”不需要显示器。</translation>
    </message>
    <message>
        <source>Watch a perceptron, BP and RBF networks and an SVM learn from your points.

Without a command, this opens the window. Each command has its own --help:
  halfplane train SOURCE [--json]   train and print the result
  halfplane inspect FILE [--json]   say how a data file is read
  halfplane lessons [--json]        list the lessons
  halfplane render SOURCE -o FILE   write a figure</source>
        <translation>观察感知机、BP 网络、RBF 网络和支持向量机如何从你的样本中学习。

不带命令时打开窗口。每个命令都有自己的 --help：
  halfplane train SOURCE [--json]   训练并输出结果
  halfplane inspect FILE [--json]   说明数据文件是如何读入的
  halfplane lessons [--json]        列出课程
  halfplane render SOURCE -o FILE   导出图形</translation>
    </message>
</context>
<context>
    <name>OptionPhrase</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>OptionSyntax</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>up to %1 whole numbers from %2 to %3, with commas between</source>
        <translation>至多 %1 个 %2 到 %3 之间的整数（用英文逗号隔开）</translation>
    </message>
    <message>
        <source>up to %1 numbers from %2 to %3, with commas between</source>
        <translation>至多 %1 个 %2 到 %3 之间的数（用英文逗号隔开）</translation>
    </message>
    <message>
        <source>any of %1, with commas between</source>
        <translation>%1 中的任意几个（用英文逗号隔开）</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 必须是 %2，不能是“%3”。</translation>
    </message>
</context>
<context>
    <name>OtherFormats</name>
    <message>
        <source>In Python, save the array with numpy.savetxt.</source>
        <translation>请在 Python 中用 numpy.savetxt 保存数组。</translation>
    </message>
    <message>
        <source>In Python, read it with pandas and save it with to_csv.</source>
        <translation>请在 Python 中用 pandas 读取，再用 to_csv 保存。</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet, and save it as .xlsx or as CSV.</source>
        <translation>请用电子表格软件打开，另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Export the table as CSV from the program that made it.</source>
        <translation>请在生成它的程序中把表格导出为 CSV。</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <translation>请先解压。</translation>
    </message>
    <message>
        <source>It holds a trained model and no points: open the data that it was trained on.</source>
        <translation>其中是训练好的模型，没有样本：请打开它的训练数据。</translation>
    </message>
    <message>
        <source>Copy the table&apos;s cells, and paste them.</source>
        <translation>请复制表格的单元格，再粘贴进来。</translation>
    </message>
    <message>
        <source>In R, save the table with write.csv.</source>
        <translation>请在 R 中用 write.csv 保存表格。</translation>
    </message>
    <message>
        <source>Unpack it first. If it is R&apos;s .RData or .rds, save the table with write.csv.</source>
        <translation>请先解压。如果是 R 的 .RData 或 .rds，请用 write.csv 保存表格。</translation>
    </message>
    <message>
        <source>Octave text</source>
        <translation>Octave 文本</translation>
    </message>
    <message>
        <source>In Octave, save it again with save -v7.</source>
        <translation>请在 Octave 中用 save -v7 重新保存。</translation>
    </message>
    <message>
        <source>FANN training data</source>
        <translation>FANN 训练数据</translation>
    </message>
    <message>
        <source>Delete its first line, and put each point&apos;s inputs and outputs on one line.</source>
        <translation>请删去第一行，并把每个样本的输入和输出写在同一行。</translation>
    </message>
    <message>
        <source>The file&apos;s format (%1) is not read. %2</source>
        <translation>无法读取这种文件格式（%1）。%2</translation>
    </message>
</context>
<context>
    <name>OutputCheck</name>
    <message>
        <source>That would replace a file which is not a .%1 file. Choose another name</source>
        <translation>这会覆盖一个并非 .%1 格式的文件。请换一个名称</translation>
    </message>
    <message>
        <source>That would destroy the input. Choose another name</source>
        <translation>这会覆盖输入文件。请换一个名称</translation>
    </message>
    <message>
        <source>That would destroy “%1”, which was opened. Choose another name</source>
        <translation>这会覆盖已打开的“%1”。请换一个名称</translation>
    </message>
    <message>
        <source>Another output, “%1”, goes to the same file. Give each its own</source>
        <translation>另一项输出“%1”也写入这个文件。请分别使用不同的文件</translation>
    </message>
    <message>
        <source>What the program prints goes to the same file. Give each its own</source>
        <translation>程序打印的内容也写入这个文件。请分别使用不同的文件</translation>
    </message>
</context>
<context>
    <name>OverlayWords</name>
    <message>
        <source>boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>样本 %1</translation>
    </message>
</context>
<context>
    <name>PairsFigure</name>
    <message>
        <source>The %1 of %L2 columns that part the classes best, each by itself.</source>
        <translation>%L2 列中单独区分类别最好的 %1 列。</translation>
    </message>
    <message>
        <source>%L1 of %L2 points.</source>
        <translation>显示 %L2 个样本中的 %L1 个。</translation>
    </message>
    <message>
        <source>The %1 of %L2 columns that correlate most with the target.</source>
        <translation>%L2 列中与目标最相关的 %1 列。</translation>
    </message>
</context>
<context>
    <name>PerceptronAssignment</name>
    <message>
        <source>The perceptron&apos;s dual form</source>
        <translation>感知机的对偶形式</translation>
    </message>
    <message>
        <source>The perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Start from %1 and %2, with the learning rate %3. Each update goes on from the one before.</source>
        <translation>初值为 %1，%2，学习率 %3。每次更新都在上一次的结果上进行。</translation>
    </message>
    <message>
        <source>Go round the points in their order, from the first, and update at each mistake.</source>
        <translation>从第一个样本起按顺序循环检查，遇到误分类点就更新。</translation>
    </message>
    <message>
        <source>A point has extra features: %1.</source>
        <translation>样本带有附加特征：%1。</translation>
    </message>
    <message>
        <source>Of the %L1 inputs and their weights, only the first three are given and asked for.</source>
        <translation>共有 %L1 个输入，这里只给出并只要求前三个输入及其权重。</translation>
    </message>
    <message>
        <source>Update %1 is on point %2, which is a mistake. Find the new weights.</source>
        <translation>第 %1 次更新选取误分类点 %2。求更新后的权重。</translation>
    </message>
    <message>
        <source>Update %1: find the next mistake, show that it is one, and update.</source>
        <translation>第 %1 次更新：找出下一个误分类点，加以验证，并更新参数。</translation>
    </message>
    <message>
        <source>Update %1 is on point %2. Show that it is a mistake, and update.</source>
        <translation>第 %1 次更新选取样本 %2。验证它被误分类，并更新参数。</translation>
    </message>
</context>
<context>
    <name>PerceptronCards</name>
    <message>
        <source>Coordinates are standardised, unlike those on the axes.</source>
        <translation>坐标已标准化，与坐标轴上的数值不同。</translation>
    </message>
    <message>
        <source>%1 has %2; all other points have %3.</source>
        <translation>“%1”取 %2，其余样本都取 %3。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>A dummy input of 1 makes the bias one more weight.</source>
        <translation>添加一个恒为 1 的哑结点，偏置就成了又一个权重。</translation>
    </message>
    <message>
        <source>The mistakes and their loss</source>
        <translation>误分类点及其损失</translation>
    </message>
    <message>
        <source>%1 is not the goal: training ends only when %2 is empty.</source>
        <translation>%1 并不是目标：只有 %2 为空集，训练才结束。</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>学习规则</translation>
    </message>
    <message>
        <source>Each step goes down one term of this gradient.</source>
        <translation>每一步只沿这个梯度中的一项下降。</translation>
    </message>
    <message>
        <source>Choose a mistake</source>
        <translation>选取误分类点</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>A value of 0 counts as a mistake, so %1.</source>
        <translation>值为 0 也算误分类，所以 %1。</translation>
    </message>
    <message>
        <source>Distance and loss</source>
        <translation>距离与损失</translation>
    </message>
    <message>
        <source>This is a distance in feature space, not in the plot.</source>
        <translation>这是特征空间中的距离，不是坐标图上的距离。</translation>
    </message>
    <message>
        <source>With %1 there is no line, and so no distance.</source>
        <translation>%1 时没有直线，也就没有距离。</translation>
    </message>
    <message>
        <source>Update the weights</source>
        <translation>更新权重</translation>
    </message>
    <message>
        <source>%1 against the rest</source>
        <translation>%1 对其余</translation>
    </message>
    <message>
        <source>The final boundary</source>
        <translation>最终的决策边界</translation>
    </message>
    <message>
        <source>A position goes to the class whose machine gives the largest value.</source>
        <translation>哪一类的分类器给出的值最大，该位置就归哪一类。</translation>
    </message>
    <message>
        <source>Here %1 is 1 from zero up, and otherwise 0.</source>
        <translation>这里 %1 在自变量不小于零时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>Here %1 is 1 above zero and 0 below. A value of 0 is always a mistake.</source>
        <translation>这里 %1 在自变量大于零时为 1，小于零时为 0。值为 0 一律算作误分类。</translation>
    </message>
    <message>
        <source>Inputs that are numbers are standardised.</source>
        <translation>数值型输入已标准化。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The largest terms are written out: %1.</source>
        <translation>只写出了绝对值最大的几项：%1。</translation>
    </message>
    <message>
        <source>With %1 there is no boundary, and so no distance.</source>
        <translation>%1 时没有边界，也就没有距离。</translation>
    </message>
    <message>
        <source>Here are the bias and the %1 of the %L2 weights that change most.</source>
        <translation>下面是偏置，以及 %L2 个权重中变化最大的 %1 个。</translation>
    </message>
    <message>
        <source>These are the %1 largest of the %L2 weights.</source>
        <translation>这是 %L2 个权重中绝对值最大的 %1 个。</translation>
    </message>
    <message>
        <source>These are the weights in the pocket.</source>
        <translation>这是口袋中的权重。</translation>
    </message>
    <message>
        <source>The pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>The pocket holds the weights with the fewest mistakes so far, and the model predicts with them. It begins with the starting weights.</source>
        <translation>口袋中保存迄今误分类点最少的权重，模型用它来预测。一开始，口袋中是初始权重。</translation>
    </message>
    <message>
        <source>Only weights with fewer mistakes replace those in the pocket.</source>
        <translation>只有误分类点更少的权重才会替换口袋中的权重。</translation>
    </message>
    <message>
        <source>In Li Hang&apos;s dual form the weights are a sum of points. Point %1 counts %2 after %3 updates on it.</source>
        <translation>在李航书中的对偶形式里，权重是样本的线性组合。样本 %1 引起 %3 次更新后，其系数为 %2。</translation>
    </message>
    <message>
        <source>A point is a mistake where</source>
        <translation>误分类的条件是</translation>
    </message>
    <message>
        <source>In this run a value of 0 is called positive, so it is a mistake only for %1. Li Hang counts it as one for either class.</source>
        <translation>本次训练把值为 0 的样本判为正类，所以只有 %1 时它才算误分类。李航书中则不论类别都算误分类。</translation>
    </message>
    <message>
        <source>The points appear only in inner products, which make up the Gram matrix.</source>
        <translation>样本只以内积的形式出现，这些内积组成 Gram 矩阵。</translation>
    </message>
    <message>
        <source>In this run a value of 0 is called positive, and this point is negative.</source>
        <translation>本次训练把值为 0 的样本判为正类，而这个样本是负类。</translation>
    </message>
    <message>
        <source>Rounding in the weights leaves it just below 0.</source>
        <translation>权重的舍入误差使它略小于 0。</translation>
    </message>
    <message>
        <source>The functional margin</source>
        <translation>函数间隔</translation>
    </message>
    <message>
        <source>Every %1 is still 0.</source>
        <translation>所有 %1 仍为 0。</translation>
    </message>
    <message>
        <source>From the Gram matrix, the points with α &gt; 0:</source>
        <translation>从 Gram 矩阵中取出 α &gt; 0 的样本：</translation>
    </message>
    <message>
        <source>From the Gram matrix, the largest terms of the %L1 points with α &gt; 0:</source>
        <translation>从 Gram 矩阵中取出 α &gt; 0 的 %L1 个样本里最大的几项：</translation>
    </message>
    <message>
        <source>The geometric margin, and the loss</source>
        <translation>几何间隔与损失</translation>
    </message>
    <message>
        <source>It is the distance from the boundary, negative on the wrong side.</source>
        <translation>它是到边界的距离，在错误一侧时为负。</translation>
    </message>
    <message>
        <source>Update α and b</source>
        <translation>更新 α 和 b</translation>
    </message>
    <message>
        <source>Where the rule comes from</source>
        <translation>更新规则的由来</translation>
    </message>
    <message>
        <source>A count of mistakes has no slope to follow, but their distances from the boundary do. That of one mistake is</source>
        <translation>误分类样本的个数无法求导，它们到边界的距离却可以。一个误分类样本的距离是</translation>
    </message>
    <message>
        <source>Without the denominator, this is the point&apos;s term in the loss %1. Its gradient is</source>
        <translation>去掉分母，就是该样本在损失 %1 中的那一项。它的梯度是</translation>
    </message>
    <message>
        <source>A step of %1 times this, in the opposite direction, is the update.</source>
        <translation>沿它的反方向走 %1 倍，就是更新规则。</translation>
    </message>
    <message>
        <source>From zero, %1 updates on point %2 have added %3 to the weights, so only %4 need be kept.</source>
        <translation>从零开始，样本 %2 上的 %1 次更新共给权重加上 %3，所以只需记录 %4。</translation>
    </message>
    <message>
        <source>Why the update helps</source>
        <translation>更新为何有效</translation>
    </message>
    <message>
        <source>A squared length is positive, so this point always moves towards its own side. Other points may move the wrong way.</source>
        <translation>长度的平方为正，所以这个样本总是朝自己的一侧靠近。其他样本却可能变得更糟。</translation>
    </message>
</context>
<context>
    <name>PerceptronExercise</name>
    <message>
        <source>The update is on the misclassified point %1.</source>
        <translation>本次更新选取误分类点 %1。</translation>
    </message>
    <message>
        <source>Work one update of the perceptron in its dual form.</source>
        <translation>用感知机的对偶形式计算一次更新。</translation>
    </message>
    <message>
        <source>Work one update of the perceptron.</source>
        <translation>计算感知机的一次更新。</translation>
    </message>
    <message>
        <source>The points that are not listed add %1 to %2.</source>
        <translation>未列出的样本对 %2 的贡献为 %1。</translation>
    </message>
    <message>
        <source>The output is %1, which is 1 from zero up and 0 below.</source>
        <translation>输出为 %1：自变量不小于 0 时取 1，否则取 0。</translation>
    </message>
    <message>
        <source>A point on the line counts as misclassified.</source>
        <translation>落在直线上的样本算作误分类。</translation>
    </message>
    <message>
        <source>A point on the line counts as positive.</source>
        <translation>落在直线上的样本判为正类。</translation>
    </message>
    <message>
        <source>This machine tells %1 from the rest.</source>
        <translation>这个分类器区分 %1 与其余各类。</translation>
    </message>
    <message>
        <source>Find this entry of the Gram matrix.</source>
        <translation>求 Gram 矩阵的这个元素。</translation>
    </message>
    <message>
        <source>The Gram matrix leaves out the dummy input 1.</source>
        <translation>Gram 矩阵不包含哑结点的输入 1。</translation>
    </message>
    <message>
        <source>The Gram matrix holds inner products only, without the labels.</source>
        <translation>Gram 矩阵只含内积，不含标记。</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Check the points in turn from %1, going round, and update on the first that is misclassified.</source>
        <translation>从 %1 起按顺序循环检查各样本，用遇到的第一个误分类点更新。</translation>
    </message>
    <message>
        <source>That point is classified correctly, so it changes nothing.</source>
        <translation>该样本分类正确，不会引起更新。</translation>
    </message>
    <message>
        <source>That point is misclassified too, but another comes before it.</source>
        <translation>该样本也被误分类，但在它之前还有一个。</translation>
    </message>
    <message>
        <source>The first misclassified point is %1.</source>
        <translation>第一个误分类点是 %1。</translation>
    </message>
    <message>
        <source>Which point %1 is the update on?</source>
        <translation>本次更新选取哪个样本 %1？</translation>
    </message>
    <message>
        <source>What is the perceptron&apos;s output there?</source>
        <translation>感知机在该样本处的输出是多少？</translation>
    </message>
    <message>
        <source>That is the label y. The output depends on the sum alone.</source>
        <translation>这是标记 y。输出只取决于加权和。</translation>
    </message>
    <message>
        <source>With these labels the output is never −1.</source>
        <translation>在这种标记下，输出不会是 −1。</translation>
    </message>
    <message>
        <source>That is the old value. It changes too.</source>
        <translation>这是原来的值，它也要更新。</translation>
    </message>
    <message>
        <source>α only grows, whatever the label.</source>
        <translation>无论标记是什么，α 都只增不减。</translation>
    </message>
    <message>
        <source>Find %1 from the new multipliers.</source>
        <translation>由更新后的乘子求 %1。</translation>
    </message>
    <message>
        <source>That uses α from before the update.</source>
        <translation>这里用了更新前的 α。</translation>
    </message>
    <message>
        <source>How many points are misclassified after the update?</source>
        <translation>更新后还有几个误分类点？</translation>
    </message>
    <message>
        <source>That many were wrong before. Check each point with the new weights.</source>
        <translation>这是更新前的个数。请用新的权重逐个检查样本。</translation>
    </message>
    <message>
        <source>Find that point&apos;s functional margin.</source>
        <translation>求该样本的函数间隔。</translation>
    </message>
    <message>
        <source>Find the weighted sum at that point.</source>
        <translation>求该样本处的加权和。</translation>
    </message>
    <message>
        <source>The bias b is added. It is a threshold that is subtracted.</source>
        <translation>偏置 b 应当加上，要减去的是阈值。</translation>
    </message>
    <message>
        <source>The point&apos;s own label is missing: multiply by it.</source>
        <translation>漏乘了该样本自己的标记。</translation>
    </message>
</context>
<context>
    <name>PerceptronInWords</name>
    <message>
        <source>Each class has a perceptron of its own, and the highest score wins. This one is for %1.</source>
        <translation>每个类别各有一个感知机，得分最高者胜出。这一个负责%1。</translation>
    </message>
    <message>
        <source>A score above 0 says %1, and one below 0 says %2. The boundary is where the score is 0.</source>
        <translation>得分大于 0 判为%1，小于 0 判为%2。得分为 0 的地方就是边界。</translation>
    </message>
    <message>
        <source>How it decides</source>
        <translation>它如何判断</translation>
    </message>
    <message>
        <source>A perceptron gives each point a score: it multiplies each input by a weight, adds these up, and adds one more number, the bias.</source>
        <translation>感知机给每个样本打分：把每个输入乘以一个权重，加起来，再加上一个叫作偏置的数。</translation>
    </message>
    <message>
        <source>The extra inputs count too, which lets the boundary curve.</source>
        <translation>附加特征也参与计分，所以边界可以弯曲。</translation>
    </message>
    <message>
        <source>Where it starts</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Its weights are 0, so all points get one score and there is no boundary yet.</source>
        <translation>权重都是 0，所有样本得分相同，还没有边界。</translation>
    </message>
    <message>
        <source>It gets %1 of the %2 training points wrong.</source>
        <translation>在 %2 个训练样本中，它分错了 %1 个。</translation>
    </message>
    <message>
        <source>These classes are separable, so with enough steps it must end without a mistake.</source>
        <translation>这两类是可分的，所以只要步数足够，它最终必定不再犯错。</translation>
    </message>
    <message>
        <source>No boundary that it can draw parts these classes, so some point will always be wrong.</source>
        <translation>它能画出的任何边界都分不开这两类，所以总有样本被分错。</translation>
    </message>
    <message>
        <source>How it learns</source>
        <translation>它如何学习</translation>
    </message>
    <message>
        <source>Each step takes one mistake, and shifts the weights so that this point&apos;s score moves the right way.</source>
        <translation>每一步取一个分错的样本，调整权重，使它的得分朝正确的方向变化。</translation>
    </message>
    <message>
        <source>The dual form only counts how often each point was taken, and works the weights out from that.</source>
        <translation>对偶形式只记录每个样本被选中的次数，再由此算出权重。</translation>
    </message>
    <message>
        <source>It keeps the best weights so far in its pocket, and answers with those.</source>
        <translation>它把迄今最好的权重放进口袋，并用它们作答。</translation>
    </message>
    <message>
        <source>Point %1 is the only mistake.</source>
        <translation>样本 %1 是唯一分错的样本。</translation>
    </message>
    <message>
        <source>There are %2 mistakes, and point %1 is picked at random.</source>
        <translation>有 %2 个样本分错了，从中随机选出样本 %1。</translation>
    </message>
    <message>
        <source>There are %2 mistakes, and point %1 is next in turn.</source>
        <translation>有 %2 个样本分错了，按顺序轮到样本 %1。</translation>
    </message>
    <message>
        <source>Choose a mistake</source>
        <translation>选一个分错的样本</translation>
    </message>
    <message>
        <source>It is the turn of the perceptron that tells %1 from the rest.</source>
        <translation>现在轮到区分%1与其余类别的感知机。</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>Its score is %1, but as a point of %2 it needs a score below 0.</source>
        <translation>它的得分是 %1，但它属于%2，得分应小于 0。</translation>
    </message>
    <message>
        <source>Its score is %1, but as a point of %2 it needs a score above 0.</source>
        <translation>它的得分是 %1，但它属于%2，得分应大于 0。</translation>
    </message>
    <message>
        <source>Its score is %1, but as a point of %2 it needs a score of 0 or more.</source>
        <translation>它的得分是 %1，但它属于%2，得分应不小于 0。</translation>
    </message>
    <message>
        <source>Score it</source>
        <translation>给它打分</translation>
    </message>
    <message>
        <source>%1, which is wrong</source>
        <translation>%1，分错了</translation>
    </message>
    <message>
        <source>There is no boundary to measure from, since the weights are 0.</source>
        <translation>权重都是 0，没有边界，也就量不出距离。</translation>
    </message>
    <message>
        <source>It lies exactly on the boundary.</source>
        <translation>它恰好落在边界上。</translation>
    </message>
    <message>
        <source>It lies %1 beyond the boundary, on the wrong side.</source>
        <translation>它落在错误的一侧，距边界 %1。</translation>
    </message>
    <message>
        <source>That is in feature space.</source>
        <translation>这是特征空间中的距离。</translation>
    </message>
    <message>
        <source>See how wrong</source>
        <translation>看看错了多少</translation>
    </message>
    <message>
        <source>Together, the scores of the mistakes are %1 past 0. That total is the loss.</source>
        <translation>所有分错的样本，得分的绝对值之和为 %1，这就是损失。</translation>
    </message>
    <message>
        <source>a loss of %1</source>
        <translation>损失为 %1</translation>
    </message>
    <message>
        <source>Learn from it</source>
        <translation>从错误中学习</translation>
    </message>
    <message>
        <source>The count for point %1 goes up by one.</source>
        <translation>样本 %1 的计数加一。</translation>
    </message>
    <message>
        <source>The weights take a step towards point %1, which raises its score %2.</source>
        <translation>权重朝样本 %1 的方向调整一步，使它的得分升高，%2。</translation>
    </message>
    <message>
        <source>The weights take a step away from point %1, which lowers its score %2.</source>
        <translation>权重朝样本 %1 的反方向调整一步，使它的得分降低，%2。</translation>
    </message>
    <message>
        <source>That is not yet enough: it is still wrong. Mistakes now: %1.</source>
        <translation>这还不够：它仍被分错。现在分错的样本数：%1。</translation>
    </message>
    <message>
        <source>Now it is right. Mistakes left: %1.</source>
        <translation>现在它分对了。还剩下的错误数：%1。</translation>
    </message>
    <message>
        <source>its score goes %1</source>
        <translation>得分%1</translation>
    </message>
    <message>
        <source>Keep the best</source>
        <translation>留下最好的</translation>
    </message>
    <message>
        <source>The weights in the pocket got %2 wrong, and the new ones only %1. So these replace them.</source>
        <translation>口袋里的权重分错 %2 个，新权重只分错 %1 个，所以换成新权重。</translation>
    </message>
    <message>
        <source>The weights in the pocket get %2 wrong, and the new ones %1. So the pocket stays as it is.</source>
        <translation>口袋里的权重分错 %2 个，新权重分错 %1 个，所以口袋保持不变。</translation>
    </message>
    <message>
        <source>the new weights</source>
        <translation>新权重</translation>
    </message>
    <message>
        <source>the old weights</source>
        <translation>原来的权重</translation>
    </message>
    <message>
        <source>No mistake is left, so it stops. Other boundaries would do too; a perceptron keeps the first that it finds.</source>
        <translation>不再有分错的样本，所以它停了下来。别的边界也可能做到；感知机只保留最先找到的那一条。</translation>
    </message>
    <message>
        <source>It has used up the steps that it was allowed.</source>
        <translation>它用完了允许的步数。</translation>
    </message>
    <message>
        <source>What it has learnt</source>
        <translation>它学到了什么</translation>
    </message>
    <message>
        <source>No boundary that it can draw parts %1 from the rest, so that perceptron always has a mistake left.</source>
        <translation>它能画出的任何边界都不能把%1与其余类别分开，所以这个感知机总有分错的样本。</translation>
    </message>
</context>
<context>
    <name>PerceptronOutlook</name>
    <message>
        <source>Why it cannot stop</source>
        <translation>为什么停不下来</translation>
    </message>
    <message>
        <source>Why it must stop</source>
        <translation>为什么一定会停</translation>
    </message>
    <message>
        <source>Will it stop?</source>
        <translation>会停下来吗？</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No %1 is longer than %2, and a plane through the origin parts them with margin %3. That bounds the updates (Novikoff), of which there have been %4.</source>
        <translation>所有 %1 的长度都不超过 %2，且有一个过原点的超平面以间隔 %3 把它们分开。由此得到更新次数的上界（Novikoff 定理）；目前已更新 %4 次。</translation>
    </message>
    <message>
        <source>One position lies in both convex hulls: it is a blend of positive points, and also of negative ones.</source>
        <translation>有一个位置同在两个凸包内：它既是正类样本的凸组合，又是负类样本的凸组合。</translation>
    </message>
    <message>
        <source>In feature space, one position lies in both convex hulls: it is a blend of positive points, and also of negative ones.</source>
        <translation>在特征空间中，有一个位置同在两个凸包内：它既是正类样本的凸组合，又是负类样本的凸组合。</translation>
    </message>
    <message>
        <source>Weights without a mistake would have to call it both positive and negative.</source>
        <translation>权重若要毫无差错，就得把它既判为正类，又判为负类。</translation>
    </message>
    <message>
        <source>It has stopped, with no mistakes left. The test before the run was undecided, so it gave no bound on the updates.</source>
        <translation>训练已停止，不再有误分类点。训练前的可分性检验未能判定，因此没有给出更新次数的上界。</translation>
    </message>
    <message>
        <source>That is undecided, and so there is no bound on the updates. Either the classes come within rounding error of each other, or a proof would take too long.</source>
        <translation>未能判定，因此给不出更新次数的上界。要么两类的距离已在舍入误差之内，要么证明耗时太长。</translation>
    </message>
    <message>
        <source>The search for the widest margin was cut short. A wider one would bring this number down.</source>
        <translation>对最大间隔的搜索提前结束了。若有更大的间隔，这个数还会更小。</translation>
    </message>
</context>
<context>
    <name>PerceptronOverlay</name>
    <message>
        <source>earlier steps</source>
        <translation>之前各步</translation>
    </message>
    <message>
        <source>%1 against the rest</source>
        <translation>%1 对其余</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>line out of view</source>
        <translation>直线在视野之外</translation>
    </message>
    <message>
        <source>boundary out of view</source>
        <translation>边界在视野之外</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>current weights</source>
        <translation>当前权重</translation>
    </message>
    <message>
        <source>current mistake</source>
        <translation>当前误分类点</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>how far wrong</source>
        <translation>错了多远</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>change</source>
        <translation>改变量</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>PerceptronPresenter</name>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Learn from a random mistake, or from the next one in the points&apos; order.</source>
        <translation>随机选一个误分类点来更新，或按样本顺序取下一个。</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>Cyclic order</source>
        <translation>循环顺序</translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>How much of a mistaken point is added to the weights, or subtracted.</source>
        <translation>误分类点乘以多大的系数，再加到权重上或从权重中减去。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初值</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>判为正类</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>算误分类</translation>
    </message>
    <message>
        <source>Extra features</source>
        <translation>附加特征</translation>
    </message>
    <message>
        <source>Inputs beside x₁ and x₂, which let the boundary bend.</source>
        <translation>x₁ 和 x₂ 之外的输入，使边界可以弯曲。</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Weights to start from instead: one for each input, then the bias.</source>
        <translation>改用这些初始权重：每个输入一个，最后是偏置。</translation>
    </message>
    <message>
        <source>Most updates</source>
        <translation>更新次数上限</translation>
    </message>
    <message>
        <source>The cap on updates; by default it is low when the classes are not separable.</source>
        <translation>最多更新多少次；线性不可分时，默认的上限较低。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>L = %1</source>
        <translation>L = %1</translation>
    </message>
    <message>
        <source>%1 of %2 machines converged</source>
        <translation>%2 个分类器中 %1 个已收敛</translation>
    </message>
    <message>
        <source>w·x + b, which should be positive for %1</source>
        <translation>w·x + b，对“%1”应为正</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>|w·x + b| / ‖w‖, in the space of the perceptron&apos;s inputs</source>
        <translation>|w·x + b| / ‖w‖，在感知机的输入空间中度量</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>A misclassified training point&apos;s share of L</source>
        <translation>误分类的训练样本对 L 的贡献</translation>
    </message>
    <message>
        <source>Convex hulls</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>When they meet</source>
        <translation>相交时显示</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是显示</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>This step&apos;s</source>
        <translation>跟随本步</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Loss and mistakes</source>
        <translation>损失与误分类点数</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>loss L</source>
        <translation>损失 L</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>误分类点数</translation>
    </message>
    <message>
        <source>machine</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>point</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Start from zero weights, or from a random boundary through the data.</source>
        <translation>从零权重开始，或从穿过数据的随机边界开始。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A point on the boundary is</source>
        <translation>边界上的样本</translation>
    </message>
    <message>
        <source>A point on the boundary is called positive (Zhou Zhihua), or is always a mistake (Li Hang).</source>
        <translation>边界上的样本判为正类（周志华），或一律算作误分类（李航）。</translation>
    </message>
    <message>
        <source>pocket from step %L1</source>
        <translation>口袋来自第 %L1 步</translation>
    </message>
    <message>
        <source>The functional margin, y (w·x + b)</source>
        <translation>函数间隔 y (w·x + b)</translation>
    </message>
    <message>
        <source>The geometric margin, y (w·x + b) / ‖w‖</source>
        <translation>几何间隔 y (w·x + b) / ‖w‖</translation>
    </message>
    <message>
        <source>η times the number of updates on this point</source>
        <translation>η 乘以这个样本引起的更新次数</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>Zhou Zhihua</source>
        <translation>周志华</translation>
    </message>
    <message>
        <source>Li Hang</source>
        <translation>李航</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>误分类点数</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>current weights</source>
        <translation>当前权重</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>The dual form counts each point&apos;s updates, and always starts from zero. The pocket keeps the best weights so far.</source>
        <translation>对偶形式记录每个样本引起的更新次数，且总是从零开始。口袋算法保留迄今最好的权重。</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋</translation>
    </message>
</context>
<context>
    <name>PerceptronSentences</name>
    <message>
        <source>Drop my starting weights</source>
        <translation>放弃我的初始权重</translation>
    </message>
    <message>
        <source>The starting weights do not fit these inputs and classes. Give one weight for each input, then the bias.</source>
        <translation>初始权重与这些输入和类别不匹配。请为每个输入给一个权重，最后是偏置。</translation>
    </message>
    <message>
        <source>The perceptron cannot use this value of “%1”.</source>
        <translation>感知机不能使用“%1”的这个取值。</translation>
    </message>
    <message>
        <source>%1 against the rest: %2</source>
        <translation>%1 对其余：%2</translation>
    </message>
    <message>
        <source>The convex hulls meet, so it can never converge.</source>
        <translation>两个凸包相交，所以永远不会收敛。</translation>
    </message>
    <message>
        <source>Even with these features it can never converge.</source>
        <translation>即使加上这些特征，也永远不会收敛。</translation>
    </message>
    <message>
        <source>Each step will learn from one mistake.</source>
        <translation>每一步用一个误分类点更新权重。</translation>
    </message>
    <message>
        <source>The starting line gets 1 point wrong.</source>
        <translation>初始直线分错了 1 个样本。</translation>
    </message>
    <message>
        <source>The starting line gets %L1 points wrong.</source>
        <translation>初始直线分错了 %L1 个样本。</translation>
    </message>
    <message>
        <source>With w = 0 there is no line yet: the whole plane is one region.</source>
        <translation>w = 0 时还没有直线：整个平面是同一个区域。</translation>
    </message>
    <message>
        <source>Start from a random line</source>
        <translation>从随机直线开始</translation>
    </message>
    <message>
        <source>Point %1 was wrongly called negative, so it was added to the weights.</source>
        <translation>样本 %1 被误判为负类，所以把它加到权重上。</translation>
    </message>
    <message>
        <source>Point %1 was wrongly called negative, so η times it was added to the weights.</source>
        <translation>样本 %1 被误判为负类，所以把它的 η 倍加到权重上。</translation>
    </message>
    <message>
        <source>Point %1 was wrongly called positive, so it was subtracted from the weights.</source>
        <translation>样本 %1 被误判为正类，所以从权重中减去它。</translation>
    </message>
    <message>
        <source>Point %1 was wrongly called positive, so η times it was subtracted from the weights.</source>
        <translation>样本 %1 被误判为正类，所以从权重中减去它的 η 倍。</translation>
    </message>
    <message>
        <source>Point %1 is the only mistake, so it is the one to learn from.</source>
        <translation>样本 %1 是唯一的误分类点，所以选它来更新。</translation>
    </message>
    <message>
        <source>Point %1 is picked at random from the %L2 mistakes.</source>
        <translation>从 %L2 个误分类点中随机选中了样本 %1。</translation>
    </message>
    <message>
        <source>Going through the points in order, point %1 is the next of the %L2 mistakes.</source>
        <translation>按样本顺序，%L2 个误分类点中的下一个是样本 %1。</translation>
    </message>
    <message>
        <source>Point %1 has the value 0, which counts as a mistake for either class.</source>
        <translation>样本 %1 的值为 0，无论它属于哪一类都算误分类。</translation>
    </message>
    <message>
        <source>Point %1 is positive, but its value is %2, so it is called negative.</source>
        <translation>样本 %1 是正类，但它的值为 %2，所以被判为负类。</translation>
    </message>
    <message>
        <source>Point %1 is negative, but its value is %2, so it is called positive.</source>
        <translation>样本 %1 是负类，但它的值为 %2，所以被判为正类。</translation>
    </message>
    <message>
        <source>Point %1 makes up %2 of the loss L = %3.</source>
        <translation>损失 L = %3，其中样本 %1 占 %2。</translation>
    </message>
    <message>
        <source>Point %1 lies %2 from the line, in standardised units, and makes up %3 of the loss L = %4.</source>
        <translation>样本 %1 到直线的距离为 %2（标准化后的单位）；损失 L = %4，其中它占 %3。</translation>
    </message>
    <message>
        <source>Point %1 lies %2 from the line, and makes up %3 of the loss L = %4.</source>
        <translation>样本 %1 到直线的距离为 %2；损失 L = %4，其中它占 %3。</translation>
    </message>
    <message>
        <source>Now w = 0, so there is no line, only one region.</source>
        <translation>现在 w = 0，没有直线，只有一个区域。</translation>
    </message>
    <message>
        <source>This machine has no mistakes left.</source>
        <translation>这个分类器已没有误分类点。</translation>
    </message>
    <message>
        <source>It is still wrong, and the only mistake.</source>
        <translation>它仍被分错，是唯一的误分类点。</translation>
    </message>
    <message>
        <source>It is still wrong, one of %L1 mistakes.</source>
        <translation>它仍被分错，是 %L1 个误分类点之一。</translation>
    </message>
    <message>
        <source>It is right now, but 1 other point is wrong.</source>
        <translation>现在它分对了，但还有 1 个样本被分错。</translation>
    </message>
    <message>
        <source>It is right now, but %L1 other points are wrong.</source>
        <translation>现在它分对了，但还有 %L1 个样本被分错。</translation>
    </message>
    <message>
        <source>The starting weights already get every training point right, so there is nothing to learn.</source>
        <translation>初始权重已把所有训练样本分对，无需学习。</translation>
    </message>
    <message>
        <source>Converged after 1 update: no mistakes are left.</source>
        <translation>更新 1 次后收敛：已没有误分类点。</translation>
    </message>
    <message>
        <source>Converged after %L1 updates: no mistakes are left.</source>
        <translation>更新 %L1 次后收敛：已没有误分类点。</translation>
    </message>
    <message>
        <source>A perceptron stops at the first boundary that works, however narrow its margin.</source>
        <translation>感知机一找到能分开的边界就停下，不管间隔多窄。</translation>
    </message>
    <message>
        <source>Stopped at the cap on updates, %L1.</source>
        <translation>已达到更新次数上限 %L1，训练停止。</translation>
    </message>
    <message>
        <source>The classes are separable, so with more updates it must converge.</source>
        <translation>样本线性可分，继续更新就一定会收敛。</translation>
    </message>
    <message>
        <source>Raise the cap</source>
        <translation>提高上限</translation>
    </message>
    <message>
        <source>No line can part the classes: their convex hulls meet.</source>
        <translation>没有直线能把两类分开：它们的凸包相交。</translation>
    </message>
    <message>
        <source>Even with these features the classes are not separable.</source>
        <translation>即使加上这些特征，仍然线性不可分。</translation>
    </message>
    <message>
        <source>Only the cap on updates stopped the run.</source>
        <translation>训练停下来，只是因为达到了更新次数上限。</translation>
    </message>
    <message>
        <source>Add quadratic features</source>
        <translation>添加二次特征</translation>
    </message>
    <message>
        <source>Drop the extra features</source>
        <translation>去掉附加特征</translation>
    </message>
    <message>
        <source>Extra features are made from exactly two inputs.</source>
        <translation>附加特征只能由恰好两个输入构造。</translation>
    </message>
    <message>
        <source>No linear boundary works, so it never converges.</source>
        <translation>任何线性边界都分不开，因此永远不会收敛。</translation>
    </message>
    <message>
        <source>With w = 0 there is no boundary yet: every point has the same value.</source>
        <translation>w = 0 时还没有边界：所有样本的值都相同。</translation>
    </message>
    <message>
        <source>The starting weights get 1 point wrong.</source>
        <translation>初始权重分错了 1 个样本。</translation>
    </message>
    <message>
        <source>The starting weights get %L1 points wrong.</source>
        <translation>初始权重分错了 %L1 个样本。</translation>
    </message>
    <message>
        <source>Start from random weights</source>
        <translation>从随机权重开始</translation>
    </message>
    <message>
        <source>Point %1 lies %2 from the boundary, in standardised units, and makes up %3 of the loss L = %4.</source>
        <translation>样本 %1 到边界的距离为 %2（标准化单位），在损失 L = %4 中占 %3。</translation>
    </message>
    <message>
        <source>Point %1 lies %2 from the boundary, and makes up %3 of the loss L = %4.</source>
        <translation>样本 %1 到边界的距离为 %2，在损失 L = %4 中占 %3。</translation>
    </message>
    <message>
        <source>Now w = 0, so there is no boundary, only one region.</source>
        <translation>现在 w = 0，没有边界，只有一个区域。</translation>
    </message>
    <message>
        <source>Separability is undecided: the classes come too close, or a proof would take too long.</source>
        <translation>未能判定是否可分：两类过于接近，或证明耗时太长。</translation>
    </message>
    <message>
        <source>No threshold on this input can part the classes.</source>
        <translation>这个输入上的任何阈值都无法分开两类。</translation>
    </message>
    <message>
        <source>No linear boundary in these %L1 inputs can part the classes.</source>
        <translation>在这 %L1 个输入上，任何线性边界都无法分开两类。</translation>
    </message>
    <message>
        <source>Points %1 and %2 lie in one place but differ in class, so no boundary can part them.</source>
        <translation>样本 %1 和 %2 位置相同而类别不同，任何边界都无法把它们分开。</translation>
    </message>
    <message>
        <source>The dual form always starts from zero, since its weights are a sum of points. It takes no starting weights.</source>
        <translation>对偶形式的权重是样本的线性组合，所以总是从零开始，不能指定初始权重。</translation>
    </message>
    <message>
        <source>Follow Li Hang&apos;s examples</source>
        <translation>按李航书中的例题设置</translation>
    </message>
    <message>
        <source>Point %2 was a mistake, so its α grew by η to %1.</source>
        <translation>样本 %2 被误分类，所以它的 α 增加 η，变为 %1。</translation>
    </message>
    <message>
        <source>Point %1 has y = %2 and the value %3. Their product, the functional margin, is negative: a mistake.</source>
        <translation>样本 %1 的 y = %2，值为 %3。二者之积即函数间隔为负，所以是误分类点。</translation>
    </message>
    <message>
        <source>Mistakes: %L1 against the pocket&apos;s %L2, so these go in.</source>
        <translation>新权重分错 %L1 个，口袋中的分错 %L2 个，所以把新权重放入口袋。</translation>
    </message>
    <message>
        <source>Mistakes: %L1 against the pocket&apos;s %L2, so it stays.</source>
        <translation>新权重分错 %L1 个，口袋中的分错 %L2 个，所以口袋不变。</translation>
    </message>
    <message>
        <source>Keep the best line</source>
        <translation>保留最好的直线</translation>
    </message>
    <message>
        <source>Keep the best weights</source>
        <translation>保留最好的权重</translation>
    </message>
    <message>
        <source>The pocket has the best weights that the run met, with %L1 wrong.</source>
        <translation>口袋中是本次训练遇到的最好权重，分错 %L1 个样本。</translation>
    </message>
    <message>
        <source>Unlike Li Hang, this run calls a value of 0 positive.</source>
        <translation>与李航书中不同，本次训练把值为 0 的样本判为正类。</translation>
    </message>
    <message>
        <source>No boundary that it can draw parts the classes.</source>
        <translation>它能画出的任何边界都分不开这两类。</translation>
    </message>
    <message>
        <source>The weights are 0, so there is no boundary yet.</source>
        <translation>权重都是 0，所以还没有边界。</translation>
    </message>
    <message>
        <source>The score of point %1 is off by %2, and those of all the mistakes by %3.</source>
        <translation>样本 %1 的得分差了 %2，所有分错的样本总共差了 %3。</translation>
    </message>
    <message>
        <source>Point %1 was wrong, so the weights have been corrected.</source>
        <translation>样本 %1 分错了，因此权重得到了修正。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Plot</source>
        <translation>坐标图</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>本步</translation>
    </message>
    <message>
        <source>Training points: %L1</source>
        <translation>训练样本：%L1 个</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>Held out: %L1</source>
        <translation>留出样本：%L1 个</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Pairs of columns</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>Inputs: %L1</source>
        <translation>输入：%L1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Plot and %1</source>
        <translation>坐标图与%1</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>In --at, “%1”</source>
        <translation>--at 中的“%1”</translation>
    </message>
    <message>
        <source>In --at, “%1” must be one of %2, not “%3”.</source>
        <translation>--at 中的“%1”必须是 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>--at needs a number for each input, with commas between: %1 (%2), not %3.</source>
        <translation>--at 需要为每个输入给出一个数，用逗号分隔：应有 %1 个（%2），而不是 %3 个。</translation>
    </message>
    <message>
        <source>--at needs a value for each column, with commas between: %1 (%2), not %3. A number for each of the %4 coded inputs will do too.</source>
        <translation>--at 需要为每一列给出一个值，用逗号分隔：应有 %1 个（%2），而不是 %3 个。也可以为编码后的 %4 个输入各给一个数。</translation>
    </message>
</context>
<context>
    <name>PlainSentences</name>
    <message>
        <source>The SVM has learnt nothing yet. Each step will adjust how hard two of the points pull on the result.</source>
        <translation>SVM 还没有开始学习。每一步将调整两个样本对结果的拉力。</translation>
    </message>
    <message>
        <source>Points %1 and %2 are chosen, since changing their pulls together will improve the result.</source>
        <translation>选中样本 %1 和 %2，因为一起调整它们的拉力能改进结果。</translation>
    </message>
    <message>
        <source>The SVM works out the best pulls for points %1 and %2, while all others stay as they are.</source>
        <translation>其余样本保持不变，SVM 求出样本 %1 和 %2 最合适的拉力。</translation>
    </message>
    <message>
        <source>The new pulls of points %1 and %2 are kept within their limits.</source>
        <translation>样本 %1 和 %2 的新拉力被限制在允许的范围内。</translation>
    </message>
    <message>
        <source>Points %1 and %2 have their new pulls, and the result has moved to suit them.</source>
        <translation>样本 %1 和 %2 有了新的拉力，结果也随之移动。</translation>
    </message>
    <message>
        <source>The SVM has learnt a fit that typically misses a training point by %1.</source>
        <translation>SVM 已完成拟合，在训练样本上的典型偏差是 %1。</translation>
    </message>
    <message>
        <source>The SVM has learnt an outline that takes in %L1 of the %L2 training points.</source>
        <translation>SVM 学到了一个轮廓，围住了 %L2 个训练样本中的 %L1 个。</translation>
    </message>
    <message>
        <source>The SVM has learnt a boundary that puts all %L1 training points on their own side.</source>
        <translation>SVM 学到了一条边界，把全部 %L1 个训练样本都分到了正确的一侧。</translation>
    </message>
    <message>
        <source>The SVM has learnt a boundary that puts %L1 of the %L2 training points on their own side.</source>
        <translation>SVM 学到了一条边界，把 %L2 个训练样本中的 %L1 个分到了正确的一侧。</translation>
    </message>
</context>
<context>
    <name>PlainWords</name>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 变为 %2</translation>
    </message>
    <message>
        <source>It typically misses a training point by %1.</source>
        <translation>它在训练样本上的典型偏差是 %1。</translation>
    </message>
    <message>
        <source>It gets all %1 training points right.</source>
        <translation>它分对了全部 %1 个训练样本。</translation>
    </message>
    <message>
        <source>It gets %1 of the %2 training points right.</source>
        <translation>在 %2 个训练样本中，它分对了 %1 个。</translation>
    </message>
    <message>
        <source>On the held-out points, which it has never seen, it misses by %1.</source>
        <translation>在从未见过的留出样本上，偏差是 %1。</translation>
    </message>
    <message>
        <source>Of the held-out points, which it has never seen, it gets %1 of %2 right.</source>
        <translation>在从未见过的 %2 个留出样本中，它分对了 %1 个。</translation>
    </message>
    <message>
        <source>That is in standardised units.</source>
        <translation>这是标准化之后的数值。</translation>
    </message>
    <message>
        <source>The output is the network&apos;s prediction.</source>
        <translation>输出就是网络的预测值。</translation>
    </message>
    <message>
        <source>Each class has an output of its own, and the largest wins.</source>
        <translation>每个类别各有一个输出，哪个最大就判为哪一类。</translation>
    </message>
    <message>
        <source>An output near 1 says %1, and one near 0 says %2.</source>
        <translation>输出接近 1 表示%1，接近 0 表示%2。</translation>
    </message>
    <message>
        <source>The right answer is %1, and the network gave %2.</source>
        <translation>正确答案是 %1，网络给出的是 %2。</translation>
    </message>
    <message>
        <source>The point belongs to %3, so the output for that class should be %1. It was %2.</source>
        <translation>这个样本属于%3，所以该类的输出应为 %1，实际是 %2。</translation>
    </message>
    <message>
        <source>The point belongs to %3, so the output should be %1. It was %2.</source>
        <translation>这个样本属于%3，所以输出应为 %1，实际是 %2。</translation>
    </message>
</context>
<context>
    <name>PositionText</name>
    <message>
        <source>%1, update %L2</source>
        <translation>%1，第 %L2 次更新</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>第 %1 轮 / 共 %2 轮</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步 / 共 %2 步</translation>
    </message>
</context>
<context>
    <name>PredictionBox</name>
    <message>
        <source>✓ RIGHT</source>
        <translation>✓ 答对了</translation>
    </message>
    <message>
        <source>THE ANSWER</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>NOT QUITE. TRY ONCE MORE</source>
        <translation>不对，再试一次</translation>
    </message>
    <message>
        <source>WORK IT OUT</source>
        <translation>算一算</translation>
    </message>
    <message>
        <source>PREDICT</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A number, or 3/4 or sqrt(2)</source>
        <translation>数字，或 3/4、sqrt(2)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>To one decimal place.</source>
        <translation>保留一位小数。</translation>
    </message>
    <message>
        <source>To %1 decimal places.</source>
        <translation>保留 %1 位小数。</translation>
    </message>
</context>
<context>
    <name>PredictionForm</name>
    <message>
        <source>Choices</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>A typed number</source>
        <translation>填数题</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>A question to answer before trying</source>
        <translation>动手之前先回答的问题</translation>
    </message>
    <message>
        <source>A hint, shown after a wrong try</source>
        <translation>提示，答错一次后显示</translation>
    </message>
    <message>
        <source>The explanation, shown after answering</source>
        <translation>作答后显示的讲解</translation>
    </message>
    <message>
        <source>Choice %1 is right</source>
        <translation>选项 %1 是正确答案</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Its digits say how exactly students must give it.</source>
        <translation>所写的位数就是对学生的精度要求。</translation>
    </message>
    <message>
        <source>Optional. “halfplane lessons --check” verifies the answer against it.</source>
        <translation>可不填。“halfplane lessons --check”会用它核对答案。</translation>
    </message>
    <message>
        <source>Check the fact at a later step</source>
        <translation>在之后的某一步核对</translation>
    </message>
    <message>
        <source>What the window shows when you tick this is where the fact is checked.</source>
        <translation>以勾选时窗口所显示的场景为准进行核对。</translation>
    </message>
    <message>
        <source>Slip %1</source>
        <translation>常见错误 %1</translation>
    </message>
    <message>
        <source>What to say to slip %1</source>
        <translation>对常见错误 %1 的讲解</translation>
    </message>
    <message>
        <source>HINT AND EXPLANATION</source>
        <translation>提示与讲解</translation>
    </message>
    <message>
        <source>Its fact, such as margin or w.1</source>
        <translation>对应的量，例如 margin 或 w.1</translation>
    </message>
</context>
<context>
    <name>PreviewTable</name>
    <message>
        <source>label</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>The file&apos;s cells</source>
        <translation>文件中的单元格</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Training: step %L1</source>
        <translation>正在训练：第 %L1 步</translation>
    </message>
    <message>
        <source>%1 is for classes, and a fit has none.</source>
        <translation>%1 用于分类，而回归没有类别。</translation>
    </message>
</context>
<context>
    <name>Prose</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷方式</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>RbfAssignment</name>
    <message>
        <source>Placing an RBF network&apos;s centres</source>
        <translation>确定 RBF 网络的中心</translation>
    </message>
    <message>
        <source>Make one round of k-means from these centres.</source>
        <translation>从下列中心出发，做一次 k 均值迭代。</translation>
    </message>
    <message>
        <source>The centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Find the number %1 of each point&apos;s nearest centre; of equals, take the first.</source>
        <translation>求离各样本最近的中心的编号 %1；距离相等时取编号小的。</translation>
    </message>
    <message>
        <source>Move these centres to the means of their points.</source>
        <translation>把下列中心移到各自所含样本的均值处。</translation>
    </message>
    <message>
        <source>An RBF network</source>
        <translation>RBF 网络</translation>
    </message>
    <message>
        <source>An output with the bias %1 should answer %2 at the point %3.</source>
        <translation>某输出的偏置为 %1，它在样本 %3 处的期望值为 %2。</translation>
    </message>
    <message>
        <source>An output with the bias %1 should answer %2 at a point.</source>
        <translation>某输出的偏置为 %1，它在某样本处的期望值为 %2。</translation>
    </message>
    <message>
        <source>The units that are not listed add %1 to that output.</source>
        <translation>未列出的神经元对该输出的贡献合计为 %1。</translation>
    </message>
    <message>
        <source>Find the units&apos; responses, and the output.</source>
        <translation>求各神经元的响应和网络的输出。</translation>
    </message>
    <message>
        <source>By how much does one step of gradient descent change these?</source>
        <translation>做一步梯度下降，求下列参数的改变量。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>The points nearest to each centre</source>
        <translation>离各中心最近的样本</translation>
    </message>
    <message>
        <source>Where does k-means move each centre&apos;s first coordinate?</source>
        <translation>求 k 均值更新后各中心的第一个坐标。</translation>
    </message>
    <message>
        <source>The hidden units</source>
        <translation>隐层神经元</translation>
    </message>
</context>
<context>
    <name>RbfCards</name>
    <message>
        <source>The network</source>
        <translation>当前网络</translation>
    </message>
    <message>
        <source>The bias, which the book leaves out, is %1. A unit&apos;s width is %2.</source>
        <translation>偏置 %1，书中没有这一项。神经元的宽度为 %2。</translation>
    </message>
    <message>
        <source>Each class has an output with its own weights. These are for %1.</source>
        <translation>每个类别各有一个输出和一组权重。这里是“%1”的。</translation>
    </message>
    <message>
        <source>The inputs and the target are standardised.</source>
        <translation>输入和目标值已标准化。</translation>
    </message>
    <message>
        <source>The inputs are standardised.</source>
        <translation>输入已标准化。</translation>
    </message>
    <message>
        <source>Nearest centre</source>
        <translation>最近的中心</translation>
    </message>
    <message>
        <source>Every point joins its nearest centre. For point %1, at %2, that is %3.</source>
        <translation>每个样本归入最近的中心。样本 %1 位于 %2，离它最近的是 %3。</translation>
    </message>
    <message>
        <source>Mean of a centre&apos;s points</source>
        <translation>簇内样本的均值</translation>
    </message>
    <message>
        <source>No point has joined %1, so it stays.</source>
        <translation>没有样本归入 %1，所以它不动。</translation>
    </message>
    <message>
        <source>The points that have joined %1 number %2.</source>
        <translation>归入 %1 的样本数为 %2。</translation>
    </message>
    <message>
        <source>Centres move to the means</source>
        <translation>中心移到均值处</translation>
    </message>
    <message>
        <source>Over all points, %1 was %2 before the move, and is %3 after it.</source>
        <translation>对全部样本，%1 在移动前为 %2，移动后为 %3。</translation>
    </message>
    <message>
        <source>No update</source>
        <translation>不更新</translation>
    </message>
    <message>
        <source>The output has grown to %1, so training ends here.</source>
        <translation>输出已增大到 %1，训练到此结束。</translation>
    </message>
    <message>
        <source>This point&apos;s error</source>
        <translation>这个样本的误差</translation>
    </message>
    <message>
        <source>%1 was %2 before the update, and is %3 after it.</source>
        <translation>%1 在更新前为 %2，更新后为 %3。</translation>
    </message>
    <message>
        <source>A unit&apos;s response</source>
        <translation>神经元的响应</translation>
    </message>
    <message>
        <source>Point %1 is at %2, and this unit&apos;s centre at %3. The other units work alike.</source>
        <translation>样本 %1 位于 %2，这个神经元的中心是 %3。其他神经元同理。</translation>
    </message>
    <message>
        <source>Output and error</source>
        <translation>输出与误差</translation>
    </message>
    <message>
        <source>Weight and bias</source>
        <translation>权重与偏置</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>β must stay positive, so an update takes away half of it at most.</source>
        <translation>β 必须为正，所以一次更新至多把它减半。</translation>
    </message>
    <message>
        <source>Why the mean</source>
        <translation>为何取均值</translation>
    </message>
    <message>
        <source>A centre should be as near to its %1 points as it can. Their squared distances are least where the slope is 0:</source>
        <translation>中心应尽量靠近它的 %1 个样本。距离的平方和在导数为 0 处最小：</translation>
    </message>
    <message>
        <source>Where the rules come from</source>
        <translation>更新公式的由来</translation>
    </message>
    <message>
        <source>Each number moves against its derivative of the error %1, which the chain rule gives.</source>
        <translation>每个参数都沿误差 %1 对它的导数的反方向移动，导数由链式法则给出。</translation>
    </message>
    <message>
        <source>The bias is the weight of a unit whose response is always 1.</source>
        <translation>偏置相当于一个响应恒为 1 的神经元的权重。</translation>
    </message>
</context>
<context>
    <name>RbfDiagram</name>
    <message>
        <source>Values at point %1.</source>
        <translation>样本 %1 处的取值。</translation>
    </message>
    <message>
        <source>Each square maps a unit&apos;s value over the plot.</source>
        <translation>每个方块画出一个神经元在整个坐标图上的取值。</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入层</translation>
    </message>
    <message>
        <source>Gaussian units</source>
        <translation>高斯神经元</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Each square is a unit&apos;s graph across the plot.</source>
        <translation>每个方块是一个神经元在绘图范围内的函数图像。</translation>
    </message>
</context>
<context>
    <name>RbfInWords</name>
    <message>
        <source>How it decides</source>
        <translation>它如何判断</translation>
    </message>
    <message>
        <source>Each unit is a bump around a centre: the nearer a point is, the more strongly the unit responds. Units in this network: %1.</source>
        <translation>每个神经元是围绕一个中心的钟形：样本离得越近，响应越强。这个网络有 %1 个神经元。</translation>
    </message>
    <message>
        <source>The network multiplies each response by a weight, and adds them up.</source>
        <translation>网络把每个响应乘以一个权重，再加起来。</translation>
    </message>
    <message>
        <source>How it learns</source>
        <translation>它如何学习</translation>
    </message>
    <message>
        <source>First the centres move to where the points gather, by k-means.</source>
        <translation>首先用 k 均值算法，把各个中心移到样本聚集的地方。</translation>
    </message>
    <message>
        <source>The centres stay where they are.</source>
        <translation>各个中心保持不动。</translation>
    </message>
    <message>
        <source>Then each step shows it one point, and nudges the weights to make the error there smaller.</source>
        <translation>然后每一步给它看一个样本，微调权重，使该处的误差变小。</translation>
    </message>
    <message>
        <source>Then each step shows it one point, and nudges the weights and the bumps&apos; widths to make the error there smaller.</source>
        <translation>然后每一步给它看一个样本，微调权重和钟形的宽度，使该处的误差变小。</translation>
    </message>
    <message>
        <source>Group the points</source>
        <translation>给样本分组</translation>
    </message>
    <message>
        <source>Every point joins its nearest centre, whatever its answer should be. Centre %1 gets %2 of the %3.</source>
        <translation>每个样本都归到最近的中心，不管它的正确答案是什么。%3 个样本中，中心 %1 分到 %2 个。</translation>
    </message>
    <message>
        <source>centre %1 gets %2</source>
        <translation>中心 %1 分到 %2 个</translation>
    </message>
    <message>
        <source>Find each middle</source>
        <translation>求每组的平均位置</translation>
    </message>
    <message>
        <source>Centre %1 has no points, so it will stay.</source>
        <translation>中心 %1 没有分到样本，所以保持不动。</translation>
    </message>
    <message>
        <source>The middle of a group is the average of its points. Centre %1 is %2 from the middle of its own.</source>
        <translation>求出组内样本的平均位置。中心 %1 与本组的平均位置相距 %2。</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>相距 %1</translation>
    </message>
    <message>
        <source>Move the centres</source>
        <translation>移动中心</translation>
    </message>
    <message>
        <source>Every centre is already in the middle of its group. So they stay, and next the weights are learnt.</source>
        <translation>每个中心都已在本组的平均位置上，所以不再移动，接下来学习权重。</translation>
    </message>
    <message>
        <source>none moves</source>
        <translation>都不移动</translation>
    </message>
    <message>
        <source>Each centre moves to the middle of its group. That brings it nearer to its points: their squared distances, added up, go %1.</source>
        <translation>每个中心移到本组的平均位置，从而更靠近组内样本：距离的平方和%1。</translation>
    </message>
    <message>
        <source>nearer to their points</source>
        <translation>更靠近各自的样本</translation>
    </message>
    <message>
        <source>Try a point</source>
        <translation>试一个样本</translation>
    </message>
    <message>
        <source>Point %1 goes in. Each unit responds with 1 for a point at its centre, and nearly 0 for one far away. Unit %2 gives %3.</source>
        <translation>样本 %1 进入网络。样本恰在中心时神经元的响应为 1，离得很远时接近 0。神经元 %2 的响应是 %3。</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>See how wrong</source>
        <translation>看看错了多少</translation>
    </message>
    <message>
        <source>The responses, times their weights, add up to the output.</source>
        <translation>各个响应乘以权重后相加，得到输出。</translation>
    </message>
    <message>
        <source>In all, that counts as an error of %1.</source>
        <translation>总的误差计为 %1。</translation>
    </message>
    <message>
        <source>an error of %1</source>
        <translation>误差为 %1</translation>
    </message>
    <message>
        <source>Nudge the weights</source>
        <translation>微调权重</translation>
    </message>
    <message>
        <source>The output has grown too large to work with, so nothing is changed.</source>
        <translation>输出已大到无法计算，所以不作任何改动。</translation>
    </message>
    <message>
        <source>The more a unit responded, the more its weight moves. That of unit %1 goes %2.</source>
        <translation>神经元的响应越强，它的权重移动得越多。神经元 %1 的权重%2。</translation>
    </message>
    <message>
        <source>The bumps&apos; widths are adjusted too.</source>
        <translation>各个钟形的宽度也随之调整。</translation>
    </message>
    <message>
        <source>That takes the error on point %2 %1.</source>
        <translation>于是样本 %2 的误差%1。</translation>
    </message>
    <message>
        <source>the error goes %1</source>
        <translation>误差%1</translation>
    </message>
    <message>
        <source>Training ended after epoch %1, the last that it was allowed.</source>
        <translation>训练在第 %1 轮后结束，这是允许的最后一轮。</translation>
    </message>
    <message>
        <source>In epoch %1 its error fell under your target, so training ended.</source>
        <translation>在第 %1 轮，误差降到了你设定的目标以下，训练结束。</translation>
    </message>
    <message>
        <source>By epoch %1 training had diverged: the weights grew too large for it to learn any more.</source>
        <translation>到第 %1 轮，训练已经发散：权重变得过大，无法继续学习。</translation>
    </message>
    <message>
        <source>What it has learnt</source>
        <translation>它学到了什么</translation>
    </message>
</context>
<context>
    <name>RbfOverlay</name>
    <message>
        <source>boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>one unit, %1</source>
        <translation>单个神经元 %1</translation>
    </message>
    <message>
        <source>a unit&apos;s width %1</source>
        <translation>神经元的宽度 %1</translation>
    </message>
    <message>
        <source>to its centre</source>
        <translation>连向所属中心</translation>
    </message>
    <message>
        <source>unit (centre +)</source>
        <translation>神经元（+ 为中心）</translation>
    </message>
</context>
<context>
    <name>RbfPresenter</name>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>1 centre</source>
        <translation>1 个中心</translation>
    </message>
    <message>
        <source>%L1 centres</source>
        <translation>%L1 个中心</translation>
    </message>
    <message>
        <source>The output, which should be 1 for %1 and otherwise 0</source>
        <translation>网络的输出：对“%1”应为 1，否则应为 0</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The centre that it joins in this round of k-means</source>
        <translation>它在这次 k 均值迭代中归入的中心</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>point</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>error before</source>
        <translation>更新前误差</translation>
    </message>
    <message>
        <source>error after</source>
        <translation>更新后误差</translation>
    </message>
    <message>
        <source>Move a centre</source>
        <translation>移动中心</translation>
    </message>
    <message>
        <source>Centres and widths</source>
        <translation>中心与宽度</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>training error E</source>
        <translation>训练误差 E</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>RBF network</source>
        <translation>RBF 网络</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>中心的确定</translation>
    </message>
    <message>
        <source>The centres are points drawn at random, which k-means then moves, or which stay.</source>
        <translation>随机抽取样本作为中心，再由 k 均值移动，或保持不动。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>随机采样</translation>
    </message>
    <message>
        <source>Centres q</source>
        <translation>中心数 q</translation>
    </message>
    <message>
        <source>The number of hidden units; by default at most 24, or 10 for one input.</source>
        <translation>隐层神经元的个数；默认至多 24 个，单个输入时至多 10 个。</translation>
    </message>
    <message>
        <source>Starting β</source>
        <translation>初始 β</translation>
    </message>
    <message>
        <source>A larger β makes narrower units; by default they are about as wide as the gaps between them.</source>
        <translation>β 越大，神经元越窄；默认宽度与中心的间距相当。</translation>
    </message>
    <message>
        <source>Keep β fixed</source>
        <translation>固定 β</translation>
    </message>
    <message>
        <source>Learn only the weights and the bias.</source>
        <translation>只学习权重和偏置。</translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>Each step of a weight is η times its gradient, downhill; by default at most 0.1.</source>
        <translation>权重每次沿负梯度方向移动，步长为梯度的 η 倍；默认至多 0.1。</translation>
    </message>
    <message>
        <source>Rate η′ for β</source>
        <translation>β 的学习率 η′</translation>
    </message>
    <message>
        <source>The learning rate of β, by default suited to the size of the data. The book uses η here too.</source>
        <translation>β 的学习率，默认与数据的尺度相适应。书中这里也用 η。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The most passes over the points; by default fewer the more points there are.</source>
        <translation>遍历样本的最多轮数；默认样本越多，轮数越少。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Shuffle the points for each epoch, or take them in their own order.</source>
        <translation>每轮打乱样本，或按样本原有的顺序。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Cyclic</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Stop under error</source>
        <translation>目标误差</translation>
    </message>
    <message>
        <source>End the run once an epoch leaves E under this; 0 never does.</source>
        <translation>某一轮结束时 E 低于此值就停止；0 表示不启用。</translation>
    </message>
    <message>
        <source>Centres by hand</source>
        <translation>手动指定中心</translation>
    </message>
    <message>
        <source>One centre after another, after any standardising: 1,1,0,0 is (1, 1) and (0, 0).</source>
        <translation>依次列出各中心（若已标准化，则用标准化后的值）：1,1,0,0 表示 (1, 1) 和 (0, 0)。</translation>
    </message>
    <message>
        <source>Local and global units: RBF network, BP network and Gaussian SVM</source>
        <translation>局部与全局神经元：RBF 网络、BP 网络与高斯核 SVM</translation>
    </message>
</context>
<context>
    <name>RbfSentences</name>
    <message>
        <source>Place the centres automatically</source>
        <translation>自动确定中心</translation>
    </message>
    <message>
        <source>%L1 centres cannot be drawn from %L2 training points.</source>
        <translation>无法从 %L2 个训练样本中抽出 %L1 个中心。</translation>
    </message>
    <message>
        <source>Use fewer centres</source>
        <translation>减少中心</translation>
    </message>
    <message>
        <source>Each centre needs a number for each input. Centres: %L1; inputs: %L2; numbers given: %L3.</source>
        <translation>每个中心的每个输入都需要一个数。现有 %L1 个中心、%L2 个输入，却给了 %L3 个数。</translation>
    </message>
    <message>
        <source>The centres are points drawn at random.</source>
        <translation>中心是随机抽取的样本。</translation>
    </message>
    <message>
        <source>The centres are where you put them.</source>
        <translation>中心位于你指定的位置。</translation>
    </message>
    <message>
        <source>First k-means will move them, and then the weights are learnt.</source>
        <translation>先由 k 均值移动中心，再学习权重。</translation>
    </message>
    <message>
        <source>Every weight is 0, so the output is flat.</source>
        <translation>权重全为 0，所以输出处处相同。</translation>
    </message>
    <message>
        <source>Press Step, or drag a centre.</source>
        <translation>请按“单步”，或拖动一个中心。</translation>
    </message>
    <message>
        <source>Round %1 of k-means: every point joins its nearest centre. Only the inputs count.</source>
        <translation>k 均值第 %1 次迭代：每个样本归入最近的中心。这里只看输入。</translation>
    </message>
    <message>
        <source>Round %1 of k-means: each centre takes the mean of the points that joined it.</source>
        <translation>k 均值第 %1 次迭代：每个中心求出归入它的样本的均值。</translation>
    </message>
    <message>
        <source>Round %1 of k-means: every point joins its nearest centre, and each centre moves to the mean of its points.</source>
        <translation>k 均值第 %1 次迭代：每个样本归入最近的中心，每个中心移到其样本的均值处。</translation>
    </message>
    <message>
        <source>In round %1 no centre moves, so k-means is done.</source>
        <translation>第 %1 次迭代没有中心移动，k 均值到此结束。</translation>
    </message>
    <message>
        <source>Round %1 is the last that k-means gets.</source>
        <translation>第 %1 次迭代已是 k 均值的上限。</translation>
    </message>
    <message>
        <source>From here on the centres stay, and the weights are learnt.</source>
        <translation>此后中心固定，开始学习权重。</translation>
    </message>
    <message>
        <source>Point %1 should give 1 at the output for %3, and the network gives %2.</source>
        <translation>样本 %1 在“%3”对应的输出上应为 1，网络给出 %2。</translation>
    </message>
    <message>
        <source>Point %1 should give %2, and the network gives %3.</source>
        <translation>样本 %1 的输出应为 %2，网络给出 %3。</translation>
    </message>
    <message>
        <source>Point %1 goes in, and each unit responds by how near it is.</source>
        <translation>输入样本 %1，离它越近的神经元响应越强。</translation>
    </message>
    <message>
        <source>Unit %1 responds most.</source>
        <translation>神经元 %1 的响应最强。</translation>
    </message>
    <message>
        <source>It is out of every unit&apos;s reach.</source>
        <translation>它在所有神经元的作用范围之外。</translation>
    </message>
    <message>
        <source>The update changes the bias and the units near it; far ones hardly move.</source>
        <translation>这次更新改变偏置和它附近的神经元，远处的几乎不变。</translation>
    </message>
    <message>
        <source>Training diverged in epoch %L1: each update overshot more than the last.</source>
        <translation>训练在第 %L1 轮发散：更新越过极小点，且越来越远。</translation>
    </message>
    <message>
        <source>%L1 of %L2 points right</source>
        <translation>分对 %L1/%L2</translation>
    </message>
    <message>
        <source>In epoch %L1 the error fell under your target of %2, with %3.</source>
        <translation>第 %L1 轮误差降到目标值 %2 以下：%3。</translation>
    </message>
    <message>
        <source>Training ends after epoch %L1, with %2.</source>
        <translation>训练在第 %L1 轮后结束：%2。</translation>
    </message>
    <message>
        <source>Each unit acts only near its centre; far from them all, the bias alone is left.</source>
        <translation>每个神经元只在其中心附近起作用；远离所有中心时只剩下偏置。</translation>
    </message>
    <message>
        <source>Set η to %1</source>
        <translation>把 η 设为 %1</translation>
    </message>
    <message>
        <source>η is too large: steps this long overshoot.</source>
        <translation>η 太大：步长过大，会越过极小点。</translation>
    </message>
    <message>
        <source>Use the usual η′</source>
        <translation>使用默认的 η′</translation>
    </message>
    <message>
        <source>Set β to %1</source>
        <translation>把 β 设为 %1</translation>
    </message>
    <message>
        <source>The units are too narrow to reach the points between them.</source>
        <translation>神经元太窄，覆盖不到中心之间的样本。</translation>
    </message>
    <message>
        <source>The units are too wide to follow the points.</source>
        <translation>神经元太宽，拟合不了样本的变化。</translation>
    </message>
    <message>
        <source>Use k-means</source>
        <translation>使用 k 均值</translation>
    </message>
    <message>
        <source>Learn β too</source>
        <translation>同时学习 β</translation>
    </message>
    <message>
        <source>Use %L1 centres</source>
        <translation>使用 %L1 个中心</translation>
    </message>
    <message>
        <source>Train longer</source>
        <translation>增加轮数</translation>
    </message>
</context>
<context>
    <name>ReadFile</name>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>RIGHT AT THE FIRST TRY: %1 OF %2</source>
        <translation>%2 题中一次答对 %1 题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Try page %1 again</source>
        <translation>重做第 %1 页</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>PAGES STILL TO DO</source>
        <translation>尚未完成的页</translation>
    </message>
    <message>
        <source>Go to page %1</source>
        <translation>转到第 %1 页</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>结束本课</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>There is nothing to draw. Give a data file, or --dataset moons.</source>
        <translation>没有可画的内容。请给出数据文件，或使用 --dataset moons。</translation>
    </message>
    <message>
        <source>--plane normal needs a linear model that has a w: the perceptron, or --kernel linear.</source>
        <translation>--plane normal 需要已有 w 的线性模型：感知机，或 --kernel linear。</translation>
    </message>
    <message>
        <source>Writes a figure, an animation, a worked solution, homework, slides or numbers, without a window.</source>
        <translation>不打开窗口，导出图片、动画、解答、作业、幻灯片或数据。</translation>
    </message>
</context>
<context>
    <name>RenderOptions</name>
    <message>
        <source>The file to write: a .png, .svg or .pdf figure, a .gif of the run, a .md worked solution, the chart&apos;s .csv, the model&apos;s .json, or an SVM&apos;s LIBSVM .model.</source>
        <translation>要写入的文件：.png、.svg 或 .pdf 图形，训练过程的 .gif，.md 解题过程，曲线图的 .csv，模型的 .json，或 SVM 的 LIBSVM .model。</translation>
    </message>
    <message>
        <source>In pixels (1200x900; 800x600 for frames; 1440x900 for the window).</source>
        <translation>以像素计（默认 1200x900；动画帧为 800x600；窗口为 1440x900）。</translation>
    </message>
    <message>
        <source>light, dark or print.</source>
        <translation>light、dark 或 print。</translation>
    </message>
    <message>
        <source>Pixels to an inch, which sets the size in print (96).</source>
        <translation>每英寸的像素数，决定印刷尺寸（默认 96）。</translation>
    </message>
    <message>
        <source>Leave out the background.</source>
        <translation>不画背景。</translation>
    </message>
    <message>
        <source>A title above the figure.</source>
        <translation>图形上方的标题。</translation>
    </message>
    <message>
        <source>Add the sentence that says what happened.</source>
        <translation>加上说明这一步的那句话。</translation>
    </message>
    <message>
        <source>Add a line with the model and its options.</source>
        <translation>加上一行，列出模型及其选项。</translation>
    </message>
    <message>
        <source>Leave out the legend.</source>
        <translation>不画图例。</translation>
    </message>
    <message>
        <source>Let the PNG carry its scene, points included, so that it reopens.</source>
        <translation>在 PNG 中嵌入场景（含样本），以便重新打开。</translation>
    </message>
    <message>
        <source>Show several steps of the run in one figure.</source>
        <translation>在一张图中画出训练过程的若干步。</translation>
    </message>
    <message>
        <source>At most this many frames of the run: in a .gif (100), or as numbered .png files.</source>
        <translation>最多取这么多帧：写入 .gif（默认 100），或写成带编号的 .png 文件。</translation>
    </message>
    <message>
        <source>Write a worked solution, as .pdf or .md.</source>
        <translation>导出解题过程，格式为 .pdf 或 .md。</translation>
    </message>
    <message>
        <source>Name the file to write, as in -o figure.png.</source>
        <translation>请指定要写入的文件，如 -o figure.png。</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>--%1 和 --%2 只能选一个。</translation>
    </message>
    <message>
        <source>With --%1, “%2” must end in one of %3.</source>
        <translation>使用 --%1 时，“%2”的扩展名必须是 %3 之一。</translation>
    </message>
    <message>
        <source>“%1” must end in one of .png, .svg, .pdf, .gif, .md, .csv, %2 for this model.</source>
        <translation>对于这个模型，“%1”的扩展名必须是 .png、.svg、.pdf、.gif、.md、.csv、%2 之一。</translation>
    </message>
    <message>
        <source>--embed-scene needs a PNG of one step.</source>
        <translation>--embed-scene 只适用于单步的 PNG。</translation>
    </message>
    <message>
        <source>--view must be one of %1 for this model and export, not “%2”.</source>
        <translation>对于这个模型和这种导出，--view 必须是 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>--size must be a width and a height from %1 to %2, such as 1920x1080, not “%3”.</source>
        <translation>--size 必须是 %1 到 %2 之间的宽和高，如 1920x1080，不能是“%3”。</translation>
    </message>
    <message>
        <source>With more than two inputs: inputs, principal, or for a linear model normal.</source>
        <translation>输入多于两个时：inputs、principal，线性模型还可用 normal。</translation>
    </message>
    <message>
        <source>With two classes, call outputs from this one up positive.</source>
        <translation>二分类时，输出不小于此阈值即判为正类。</translation>
    </message>
    <message>
        <source>--plane %1 needs more than two inputs. Choose them with --inputs.</source>
        <translation>--plane %1 需要两个以上的输入。请用 --inputs 选择。</translation>
    </message>
    <message>
        <source>%1 needs two classes, and the training points have %2.</source>
        <translation>%1 需要两个类别，而训练样本有 %2 个类别。</translation>
    </message>
    <message>
        <source>--view pairs needs more than two columns of numbers.</source>
        <translation>--view pairs 需要两个以上的数值列。</translation>
    </message>
    <message>
        <source>%1 needs a model that tells two classes apart.</source>
        <translation>%1 需要一个区分两个类别的模型。</translation>
    </message>
    <message>
        <source>plot, chart, step, test, roc, pairs, window, or one of the model&apos;s own views, such as network. Two joined by + stand side by side.</source>
        <translation>plot、chart、step、test、roc、pairs、window，或模型自己的视图，如 network。用 + 连接两个视图可并排显示。</translation>
    </message>
    <message>
        <source>With --view window, show the screen that a newcomer sees.</source>
        <translation>与 --view window 连用，显示首次启动时的界面。</translation>
    </message>
    <message>
        <source>Write only a solution&apos;s short road, as a textbook prints it.</source>
        <translation>只写出教科书式的简明解法。</translation>
    </message>
    <message>
        <source>The cards of --view step: words, formulas or derivation.</source>
        <translation>--view step 中卡片的详略：words、formulas 或 derivation。</translation>
    </message>
    <message>
        <source>The steps of a grid, an animation, a solution or a worksheet, such as 0,1,5-8,end.</source>
        <translation>多步图、动画、解答或作业包含的步骤，如 0,1,5-8,end。</translation>
    </message>
</context>
<context>
    <name>RocFigure</name>
    <message>
        <source>Held-out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Where %1 ≥ %2, the answer is %3.</source>
        <translation>%1 ≥ %2 时，判为 %3。</translation>
    </message>
    <message>
        <source>True positives: %1 (%2 of %3 in %4)</source>
        <translation>真正例：%1（%4 的 %3 个中有 %2 个）</translation>
    </message>
    <message>
        <source>False positives: %1 (%2 of %3 in %4)</source>
        <translation>假正例：%1（%4 的 %3 个中有 %2 个）</translation>
    </message>
    <message>
        <source>A ROC curve needs a model of two classes, with a finite output for each point.</source>
        <translation>ROC 曲线需要一个二分类模型，且每个样本的输出都是有限值。</translation>
    </message>
    <message>
        <source>AUC %1</source>
        <translation>AUC %1</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真正例率</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Only one route</source>
        <translation>只有一条途径</translation>
    </message>
    <message>
        <source>With c &lt; 0 some products enter K with a minus sign, so K is no inner product and no linear SVM on real features has this kernel. The machine is still a sum of these terms.</source>
        <translation>c &lt; 0 时，有些乘积以负号进入 K，所以 K 不是内积，任何实特征上的线性 SVM 都不会有这个核函数。但分类器仍是这些项之和。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The same inner products</source>
        <translation>相同的内积</translation>
    </message>
    <message>
        <source>With point %1 as %2 and point %3 as %4:</source>
        <translation>取样本 %1 为 %2，样本 %3 为 %4：</translation>
    </message>
    <message>
        <source>Two maps, one kernel</source>
        <translation>两种映射，同一核函数</translation>
    </message>
    <message>
        <source>The weights differ. The kernel values and f, and so the boundary, are the same.</source>
        <translation>权重不同，但核函数值和 f 相同，因而决策边界也相同。</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>No plane separates the mapped points, so neither route has a hard margin.</source>
        <translation>没有超平面能分开映射后的样本，所以两条途径都没有硬间隔。</translation>
    </message>
    <message>
        <source>They put %L1 of %L2 points on the same side, and their f differs by at most %3.</source>
        <translation>两者对 %L2 个样本中的 %L1 个判断一致，f 至多相差 %3。</translation>
    </message>
    <message>
        <source>The kernel machine is still learning; the linear SVM on the points φ(x) has converged.</source>
        <translation>核 SVM 还在学习；样本 φ(x) 上的线性 SVM 已经收敛。</translation>
    </message>
    <message>
        <source>At least one route has not converged, so they need not agree.</source>
        <translation>至少有一条途径尚未收敛，所以两者未必一致。</translation>
    </message>
    <message>
        <source>The kernel machine never maps a point. The linear SVM sees only the points φ(x).</source>
        <translation>核 SVM 从不对样本做映射；线性 SVM 则只看到映射后的样本 φ(x)。</translation>
    </message>
    <message>
        <source>Each stops at a tolerance of %1.</source>
        <translation>两者都在容差 %1 处停止。</translation>
    </message>
    <message>
        <source>Both were solved anew on a sample of %L1 of the %L2 points.</source>
        <translation>两者都是从 %L2 个样本中抽取 %L1 个重新求解的。</translation>
    </message>
    <message>
        <source>linear SVM</source>
        <translation>线性 SVM</translation>
    </message>
    <message>
        <source>Two routes, one answer</source>
        <translation>两条途径，同一答案</translation>
    </message>
    <message>
        <source>A Gaussian kernel&apos;s φ has infinitely many coordinates, so only the kernel&apos;s route is open. A polynomial&apos;s φ can be listed.</source>
        <translation>高斯核的 φ 有无穷多个坐标，所以只能走核函数这条途径。多项式核的 φ 则可以逐项列出。</translation>
    </message>
    <message>
        <source>A sigmoid kernel has no real φ in general, so only the kernel&apos;s route is open. A polynomial&apos;s φ can be listed.</source>
        <translation>Sigmoid 核一般没有实映射 φ，所以只能走核函数这条途径。多项式核的 φ 则可以逐项列出。</translation>
    </message>
    <message>
        <source>With this ν the mapped points leave no margin, so the routes need not agree.</source>
        <translation>在这个 ν 下，映射后的样本没有间隔，两条途径的结果未必一致。</translation>
    </message>
    <message>
        <source>A Laplacian kernel&apos;s φ has infinitely many coordinates, so only the kernel&apos;s route is open. A polynomial&apos;s φ can be listed.</source>
        <translation>拉普拉斯核的 φ 有无穷多个坐标，所以只能走核函数这条途径。多项式核的 φ 可以列出。</translation>
    </message>
</context>
<context>
    <name>RunChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <translation>%1（止于 %2）</translation>
    </message>
    <message>
        <source>start stretched</source>
        <translation>开头已拉长</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>shaded: range between samples</source>
        <translation>阴影：抽样点之间的范围</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>RunWalk</name>
    <message>
        <source>Training: step %L1</source>
        <translation>正在训练：第 %L1 步</translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>In “%1”, low is above high.</source>
        <translation>“%1”中的 low 大于 high。</translation>
    </message>
    <message>
        <source>“%1” is not standardised, so its mean must be 0 and its deviation 1.</source>
        <translation>“%1”未做标准化，所以其 mean 必须为 0，deviation 必须为 1。</translation>
    </message>
    <message>
        <source>This JSON is not a Halfplane scene. Bring points as CSV or xlsx.</source>
        <translation>这个 JSON 不是 Halfplane 场景。导入样本请用 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>A newer Halfplane saved this scene, in format version %1. This one reads up to version %2, so please update it.</source>
        <translation>这个场景由较新的 Halfplane 保存，格式版本为 %1。本程序最高只能读取版本 %2，请先升级。</translation>
    </message>
    <message>
        <source>“%1” does not fit the points. Without it, they are scaled afresh.</source>
        <translation>“%1”与这些样本不符。删去它，就会重新计算缩放。</translation>
    </message>
    <message>
        <source>“%1” is not one of its column&apos;s categories.</source>
        <translation>“%1”不是该列的取值之一。</translation>
    </message>
    <message>
        <source>“%1” must be those of the recipe&apos;s data set.</source>
        <translation>“%1”必须与 recipe 的数据集一致。</translation>
    </message>
    <message>
        <source>This scene is too large to save: a file may have %1 MB and about %2 values. Load the data with fewer rows or inputs.</source>
        <translation>场景太大，无法保存：文件最多 %1 MB、约 %2 个数值。请用较少的行或输入载入数据。</translation>
    </message>
</context>
<context>
    <name>SceneHomework</name>
    <message>
        <source>There is no run to ask about. %1</source>
        <translation>没有可供出题的训练过程。%1</translation>
    </message>
    <message>
        <source>There is nothing to ask, since these steps make no update.</source>
        <translation>这些步骤中没有更新，无法出题。</translation>
    </message>
</context>
<context>
    <name>SectionFigure</name>
    <message>
        <source>There are only two weights, so this is their whole space.</source>
        <translation>只有两个权重，所以这就是整个权重空间。</translation>
    </message>
    <message>
        <source>No solution lies in this part of this section.</source>
        <translation>此截面的这一部分里没有解。</translation>
    </message>
    <message>
        <source>No weights satisfy all.</source>
        <translation>没有哪组权重能满足所有样本的要求。</translation>
    </message>
    <message>
        <source>The green region satisfies all.</source>
        <translation>绿色区域满足所有样本的要求。</translation>
    </message>
    <message>
        <source>Each point allows one side of a line.</source>
        <translation>每个样本都要求权重位于一条直线的某一侧。</translation>
    </message>
    <message>
        <source>For %1 against the rest, each point allows one side of a line.</source>
        <translation>对于“%1 对其余”，每个样本都要求权重位于一条直线的某一侧。</translation>
    </message>
    <message>
        <source>The surface uses a sample of %L1 points.</source>
        <translation>曲面由抽取的 %L1 个样本算出。</translation>
    </message>
    <message>
        <source>It leaves out the penalty.</source>
        <translation>不含正则化项。</translation>
    </message>
    <message>
        <source>The run goes on beyond this path.</source>
        <translation>训练在这段路径之后仍在继续。</translation>
    </message>
    <message>
        <source>Panes with another surface are left out.</source>
        <translation>曲面不同的窗格未画出。</translation>
    </message>
    <message>
        <source>direction 1</source>
        <translation>方向 1</translation>
    </message>
    <message>
        <source>direction 2</source>
        <translation>方向 2</translation>
    </message>
    <message>
        <source>There are no weights to show until the model can learn.</source>
        <translation>模型能够学习之后，才有权重可显示。</translation>
    </message>
    <message>
        <source>A map of the error E. Each spot is one choice of weights, and training goes downhill from the ring to the dot.</source>
        <translation>误差 E 的地形图。每个位置代表一组权重，训练从圆圈处下山，走到了圆点处。</translation>
    </message>
    <message>
        <source>Only 2 of the %1 weights vary here; the rest stay as they are now. The line is the shadow of the true path.</source>
        <translation>这里只让 %1 个权重中的 2 个变化，其余保持当前值。图中的路线是真实路径的投影。</translation>
    </message>
    <message>
        <source>%1 weights do not fit in a picture, so this is a flat cut through them. The line is the true path&apos;s shadow, and shows %2 of its spread.</source>
        <translation>%1 个权重无法画在一张图里，所以这里只是其中的一个截面。图中的路线是真实路径的投影，保留了它 %2 的变化。</translation>
    </message>
    <message>
        <source>So the network&apos;s real error is %1, where the cut has %2.</source>
        <translation>因此网络真正的误差是 %1，而截面上对应处是 %2。</translation>
    </message>
    <message>
        <source>Click a spot to train again from there.</source>
        <translation>单击某处，即从那里重新训练。</translation>
    </message>
</context>
<context>
    <name>ShortScene</name>
    <message>
        <source>“%1” must name one of its column&apos;s categories.</source>
        <translation>“%1”必须是该列的某个取值。</translation>
    </message>
    <message>
        <source>“%1” is not the number of a point.</source>
        <translation>“%1”不是样本的编号。</translation>
    </message>
</context>
<context>
    <name>ShownForm</name>
    <message>
        <source>STUDENTS SEE</source>
        <translation>学生可见</translation>
    </message>
    <message>
        <source>EVEN WHILE PREDICTING</source>
        <translation>作答前也显示</translation>
    </message>
    <message>
        <source>%1, even while predicting</source>
        <translation>%1，作答前也显示</translation>
    </message>
    <message>
        <source>The sentence</source>
        <translation>图上方的说明</translation>
    </message>
    <message>
        <source>Advice buttons</source>
        <translation>建议按钮</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The plot&apos;s switches</source>
        <translation>图下方的开关</translation>
    </message>
    <message>
        <source>The right-hand panel</source>
        <translation>右侧面板</translation>
    </message>
    <message>
        <source>The panel&apos;s tabs</source>
        <translation>面板的标签页</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>THE PAGE&apos;S VIEW IS</source>
        <translation>本页视图的位置</translation>
    </message>
    <message>
        <source>In the panel</source>
        <translation>右侧面板</translation>
    </message>
    <message>
        <source>Beside the plot</source>
        <translation>与图并排</translation>
    </message>
    <message>
        <source>On the stage</source>
        <translation>主区域</translation>
    </message>
    <message>
        <source>THE MATHEMATICS</source>
        <translation>讲解的深度</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>文字说明</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>ALL CARDS, OR ONLY THESE</source>
        <translation>全部卡片，或仅以下卡片</translation>
    </message>
    <message>
        <source>THEIR CONTROLS</source>
        <translation>可用的控件</translation>
    </message>
    <message>
        <source>Play and Step</source>
        <translation>播放与单步</translation>
    </message>
    <message>
        <source>The choice of model</source>
        <translation>模型的选择</translation>
    </message>
    <message>
        <source>The tools for points</source>
        <translation>样本工具</translation>
    </message>
    <message>
        <source>The data sets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>All of the model&apos;s options</source>
        <translation>模型的全部选项</translation>
    </message>
    <message>
        <source>OR ONLY THESE OPTIONS</source>
        <translation>或仅限这些选项</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>In a lesson&apos;s file: %1</source>
        <translation>在课程文件中写作：%1</translation>
    </message>
</context>
<context>
    <name>ShownMachine</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The kernel&apos;s values are too large to work with. Standardise the points, or lower γ.</source>
        <translation>核函数值太大，无法计算。请把样本标准化，或减小 γ。</translation>
    </message>
    <message>
        <source>%1, up to %2 here</source>
        <translation>%1，此处最大为 %2</translation>
    </message>
    <message>
        <source>This view writes out φ for two inputs, and the model has %L1. The height f(x) and the kernel principal components work with any number.</source>
        <translation>此视图只对两个输入写出 φ，而模型有 %L1 个输入。高度 f(x) 和核主成分适用于任意个输入。</translation>
    </message>
    <message>
        <source>This view needs a machine that has enough points to learn from.</source>
        <translation>此视图需要一个有足够样本可供学习的支持向量机。</translation>
    </message>
</context>
<context>
    <name>SliceNotes</name>
    <message>
        <source>Slice through point %1.</source>
        <translation>切片经过样本 %1。</translation>
    </message>
    <message>
        <source>Slice through the mean.</source>
        <translation>切片经过均值。</translation>
    </message>
    <message>
        <source>Slice at %1; any others typical.</source>
        <translation>切片位于 %1；其余取典型值。</translation>
    </message>
    <message>
        <source>Other inputs at typical values, but for %L1 set by hand.</source>
        <translation>除手动设定的 %L1 个外，其余输入取典型值。</translation>
    </message>
    <message>
        <source>component %1 (%2 of variance)</source>
        <translation>主成分 %1（方差占比 %2）</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>沿 %1 方向</translation>
    </message>
    <message>
        <source>along the earlier %1</source>
        <translation>沿先前的 %1 方向</translation>
    </message>
    <message>
        <source>widest direction across %1</source>
        <translation>垂直于 %1 的最大方差方向</translation>
    </message>
    <message>
        <source>wrong, with all %L1 inputs</source>
        <translation>误分类（按全部 %L1 个输入）</translation>
    </message>
    <message>
        <source>fainter: farther from the slice</source>
        <translation>越淡离切片越远</translation>
    </message>
    <message>
        <source>Sides and distances from the boundary are true.</source>
        <translation>样本在边界哪一侧、离边界多远都是真实的。</translation>
    </message>
    <message>
        <source>Colours hold the other inputs at typical values; each point has its own.</source>
        <translation>着色时其他输入取典型值；每个样本则有自己的取值。</translation>
    </message>
    <message>
        <source>outside, with all %L1 inputs</source>
        <translation>在区域外（按全部 %L1 个输入）</translation>
    </message>
    <message>
        <source>disc: the model&apos;s own answer for that point</source>
        <translation>圆形底色：模型对该样本本身的判断</translation>
    </message>
    <message>
        <source>No boundary crosses this slice here; try Principal components.</source>
        <translation>此处没有边界穿过这个切片；可试试“主成分”。</translation>
    </message>
    <message>
        <source>No boundary crosses this slice here.</source>
        <translation>此处没有边界穿过这个切片。</translation>
    </message>
    <message>
        <source>Each point lies on the colour that the model gives it.</source>
        <translation>每个样本所在处的颜色就是模型给它的值。</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Working through the pages</source>
        <translation>正在处理各页</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>As in the figure.</source>
        <translation>如图所示。</translation>
    </message>
    <message>
        <source>Drawing the slides</source>
        <translation>正在绘制幻灯片</translation>
    </message>
</context>
<context>
    <name>SmoAssignment</name>
    <message>
        <source>Steps of SMO</source>
        <translation>SMO 的迭代</translation>
    </message>
    <message>
        <source>Each point has two multipliers %1: %2 with the sign %3, and %4 with %5.</source>
        <translation>每个样本有两个乘子 %1：%2 的符号为 %3，%4 的符号为 %5。</translation>
    </message>
    <message>
        <source>The table has the multipliers and errors before the first update. An update adds %1 to each %2; what it adds to %3 cancels in every difference.</source>
        <translation>表中是第一次更新前的乘子和误差。每次更新使各 %2 增加 %1；%3 的变化在作差时抵消。</translation>
    </message>
    <message>
        <source>multiplier</source>
        <translation>乘子</translation>
    </message>
    <message>
        <source>Kernel values</source>
        <translation>核函数值</translation>
    </message>
    <message>
        <source>Update %1 moves %2 as %3 and %4 as %5. Find the gap between their errors, and the curvature %6.</source>
        <translation>第 %1 次更新以 %2 为 %3，以 %4 为 %5。求两者的误差之差和曲率 %6。</translation>
    </message>
    <message>
        <source>Find the interval %1 in which %2 must stay, and both multipliers after the update.</source>
        <translation>求 %2 的取值范围 %1，以及更新后的两个乘子。</translation>
    </message>
</context>
<context>
    <name>SmoExercise</name>
    <message>
        <source>Practice follows SMO for the usual SVM, which tells classes apart with a bound C.</source>
        <translation>练习只针对通常的 SVM，即以 C 为上界的分类模型。</translation>
    </message>
    <message>
        <source>In this step the curvature η is not positive, so the book&apos;s formula does not apply.</source>
        <translation>这一步的曲率 η 不是正数，书中的公式不适用。</translation>
    </message>
    <message>
        <source>Work one step of SMO on the pair %1 and %2. It moves %3 first.</source>
        <translation>对 %1 和 %2 这一对样本计算 SMO 的一步，先更新 %3。</translation>
    </message>
    <message>
        <source>Every other multiplier is 0 too.</source>
        <translation>其余乘子也都是 0。</translation>
    </message>
    <message>
        <source>Find the prediction error at %1.</source>
        <translation>求 %1 处的预测误差。</translation>
    </message>
    <message>
        <source>That is f(x). The label has yet to be subtracted.</source>
        <translation>这是 f(x)，还要减去标记。</translation>
    </message>
    <message>
        <source>The sign is wrong: E is f(x) − y.</source>
        <translation>符号错了：E 是 f(x) − y。</translation>
    </message>
    <message>
        <source>Find the kernel of the pair.</source>
        <translation>求这一对样本的核函数值。</translation>
    </message>
    <message>
        <source>Find the curvature along the constraint.</source>
        <translation>求沿约束方向的曲率。</translation>
    </message>
    <message>
        <source>The factor 2 before the pair&apos;s kernel is missing.</source>
        <translation>漏掉了两样本核函数值前面的系数 2。</translation>
    </message>
    <message>
        <source>The sign is wrong: here η is a squared distance.</source>
        <translation>符号错了：这里的 η 是距离的平方。</translation>
    </message>
    <message>
        <source>Find the best %1, before it is clipped.</source>
        <translation>求截断之前的最优 %1。</translation>
    </message>
    <message>
        <source>The move has the wrong sign. Look again at the label and at the order of the two errors.</source>
        <translation>移动的方向反了。请检查标记，以及两个误差相减的顺序。</translation>
    </message>
    <message>
        <source>The move is not divided by η.</source>
        <translation>移动量没有除以 η。</translation>
    </message>
    <message>
        <source>That is the formula for different labels, but these two are the same.</source>
        <translation>这是标记不同时的公式，而这两个样本的标记相同。</translation>
    </message>
    <message>
        <source>That is the formula for equal labels, but these two differ.</source>
        <translation>这是标记相同时的公式，而这两个样本的标记不同。</translation>
    </message>
    <message>
        <source>The other multiplier moves too, and must also stay between 0 and C.</source>
        <translation>另一个乘子会随之变化，它也必须在 0 与 C 之间。</translation>
    </message>
    <message>
        <source>No multiplier may leave the range from 0 to C.</source>
        <translation>任何乘子都不能超出 0 到 C 的范围。</translation>
    </message>
    <message>
        <source>Find the least value that %1 may take.</source>
        <translation>求 %1 的下界。</translation>
    </message>
    <message>
        <source>Find the greatest value that %1 may take.</source>
        <translation>求 %1 的上界。</translation>
    </message>
    <message>
        <source>The clip was left out: the multiplier must stay between L and H.</source>
        <translation>漏掉了截断：乘子必须在 L 与 H 之间。</translation>
    </message>
    <message>
        <source>It moved the wrong way: Σ α y must stay 0.</source>
        <translation>变化的方向反了：Σ α y 必须保持为 0。</translation>
    </message>
    <message>
        <source>That follows the other multiplier from before its clip.</source>
        <translation>这里用了另一个乘子截断前的值。</translation>
    </message>
    <message>
        <source>It must move too, so that Σ α y stays 0.</source>
        <translation>它也必须变化，才能使 Σ α y 保持为 0。</translation>
    </message>
    <message>
        <source>A clip moves a value to an end only if it lies beyond that end.</source>
        <translation>只有越过某个端点时，截断才取该端点的值。</translation>
    </message>
    <message>
        <source>Twice the pair&apos;s kernel was added. It is subtracted.</source>
        <translation>两样本核函数值的 2 倍应当减去，而不是加上。</translation>
    </message>
</context>
<context>
    <name>SmoStepCards</name>
    <message>
        <source>The last step: choose the pair</source>
        <translation>最后一步：选取一对乘子</translation>
    </message>
    <message>
        <source>Choose the pair</source>
        <translation>选取一对乘子</translation>
    </message>
    <message>
        <source>Among the points whose %1 can rise, %2 has the lowest E. Among those where it can fall, %3 promises the largest gain.</source>
        <translation>在 %1 可以增大的样本中，%2 的 E 最小。在它可以减小的样本中，%3 预计带来的增益最大。</translation>
    </message>
    <message>
        <source>KKT violation</source>
        <translation>KKT 违反程度</translation>
    </message>
    <message>
        <source>The pair is the best of %L1 points; the others rest at a bound and are checked later.</source>
        <translation>这一对是从 %L1 个样本中选出的；其余样本的乘子停在取值范围的端点，稍后再检查。</translation>
    </message>
    <message>
        <source>Move along the constraint</source>
        <translation>沿约束移动</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 curves upwards along the constraint and is highest at an end.</source>
        <translation>%1 为负，所以 %2 沿约束方向是开口向上的曲线，在端点处最大。</translation>
    </message>
    <message>
        <source>%1 vanishes, so %2 is straight along the constraint and highest at an end.</source>
        <translation>%1 为零，所以 %2 沿约束方向是直线，在端点处最大。</translation>
    </message>
    <message>
        <source>Clip to the box</source>
        <translation>截断到取值范围内</translation>
    </message>
    <message>
        <source>Update the bias and the gap</source>
        <translation>更新偏置与对偶间隙</translation>
    </message>
    <message>
        <source>curvature %1</source>
        <translation>曲率 %1</translation>
    </message>
    <message>
        <source>Each multiplier has the bound of its class: %1 and %2.</source>
        <translation>每个乘子的上界由其类别决定：%1，%2。</translation>
    </message>
    <message>
        <source>Among the multipliers whose %1 can rise, one of point %2 has the lowest E. Among those where it can fall, one of point %3 promises the largest gain.</source>
        <translation>在 %1 还能增大的乘子中，样本 %2 的一个乘子 E 最小。在还能减小的乘子中，样本 %3 的一个乘子带来的增益最大。</translation>
    </message>
    <message>
        <source>To keep %1, both are of one class: that which breaks KKT by more.</source>
        <translation>为保持 %1，两个样本取自同一类，即违反 KKT 条件更严重的那一类。</translation>
    </message>
    <message>
        <source>The pair is the best of %L1 multipliers; the others rest at a bound and are checked later.</source>
        <translation>这一对是从 %L1 个乘子中选出的；其余乘子停在取值范围的端点，稍后再检查。</translation>
    </message>
    <message>
        <source>Where the move comes from</source>
        <translation>移动量的由来</translation>
    </message>
    <message>
        <source>To keep %1 as it is, the two must move together:</source>
        <translation>为使 %1 保持不变，两个乘子必须一起变动：</translation>
    </message>
    <message>
        <source>Putting that into the dual leaves a function of one unknown:</source>
        <translation>代入对偶目标函数，就只剩下一个未知量：</translation>
    </message>
    <message>
        <source>If %1, it is a parabola, whose peak is where its slope is 0:</source>
        <translation>当 %1 时，这是一条开口向下的抛物线，顶点在导数为 0 处：</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The training points</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Coordinates are standardised, unlike those on the axes.</source>
        <translation>坐标已标准化，与坐标轴上的数值不同。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步记录</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>解题过程：%1</translation>
    </message>
    <message>
        <source>Working through the steps</source>
        <translation>逐步求解</translation>
    </message>
    <message>
        <source>Iteration table</source>
        <translation>迭代过程表</translation>
    </message>
    <message>
        <source>These are the first of each class; there are %L1 in all.</source>
        <translation>共 %L1 个，这里只列出每类的前几个。</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Accuracy at step %L1</source>
        <translation>第 %L1 步的精度</translation>
    </message>
    <message>
        <source>Rows are true classes; columns are predictions.</source>
        <translation>行是真实类别，列是预测结果。</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>The inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Each category has an input, in the order listed. It is 1 for a point of that category, and otherwise 0.</source>
        <translation>每个取值按所列顺序各对应一个输入：样本取该值时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>The target %1: %2</source>
        <translation>目标 %1：%2</translation>
    </message>
    <message>
        <source>These are the first; there are %L1 in all.</source>
        <translation>这里只列出最前面的样本，共有 %L1 个。</translation>
    </message>
    <message>
        <source>share inside</source>
        <translation>区域内的比例</translation>
    </message>
    <message>
        <source>The fit at step %L1</source>
        <translation>第 %L1 步的拟合</translation>
    </message>
    <message>
        <source>A residual r is the target less the prediction, in the target&apos;s own units.</source>
        <translation>残差 r 是目标值减去预测值，单位与目标相同。</translation>
    </message>
    <message>
        <source>Points inside at step %L1</source>
        <translation>第 %L1 步位于区域内的样本</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>The network at step %L1</source>
        <translation>第 %L1 步的网络</translation>
    </message>
    <message>
        <source>The short road</source>
        <translation>简明解法</translation>
    </message>
</context>
<context>
    <name>SolvedMachine</name>
    <message>
        <source>That puts a support vector on the boundary. It lies on a margin, where f is its label.</source>
        <translation>这样支持向量就落在决策边界上了。它应在间隔边界上，那里 f 等于它的标记。</translation>
    </message>
    <message>
        <source>Find the bias.</source>
        <translation>求偏置。</translation>
    </message>
    <message>
        <source>The sign is wrong: b is a support vector&apos;s label less the rest of f there.</source>
        <translation>符号错了：b 等于支持向量的标记减去 f 在该处的其余部分。</translation>
    </message>
</context>
<context>
    <name>SourceOptions</name>
    <message>
        <source>A data file, a .halfplane scene, a lesson, or - for standard input. Or use --dataset or --lesson.</source>
        <translation>数据文件、.halfplane 场景或课程；- 表示标准输入。也可以改用 --dataset 或 --lesson。</translation>
    </message>
    <message>
        <source>The size of a generated data set (200).</source>
        <translation>生成的数据集的样本数（默认 200）。</translation>
    </message>
    <message>
        <source>The standard deviation of its jitter (0.1).</source>
        <translation>噪声的标准差（默认 0.1）。</translation>
    </message>
    <message>
        <source>A built-in lesson, as “halfplane lessons” lists them.</source>
        <translation>内置课程，见“halfplane lessons”的列表。</translation>
    </message>
    <message>
        <source>The page of the lesson (1).</source>
        <translation>课程的页码（默认 1）。</translation>
    </message>
    <message>
        <source>Seeds the generated points, the split and the model (1).</source>
        <translation>随机种子，用于生成样本、划分数据和模型（默认 1）。</translation>
    </message>
    <message>
        <source>Stop after N updates; 0 is the start.</source>
        <translation>更新 N 次后停止；0 表示初始状态。</translation>
    </message>
    <message>
        <source>Give a file or --dataset, not both.</source>
        <translation>文件和 --dataset 只能选一个。</translation>
    </message>
    <message>
        <source>--lesson brings its own points, so give no file and no --dataset.</source>
        <translation>--lesson 自带样本，请不要再给出文件或 --dataset。</translation>
    </message>
    <message>
        <source>%1 needs --dataset.</source>
        <translation>%1 需要与 --dataset 同用。</translation>
    </message>
    <message>
        <source>%1 needs a data file.</source>
        <translation>%1 需要数据文件。</translation>
    </message>
    <message>
        <source>%1 needs a lesson.</source>
        <translation>%1 需要与课程同用。</translation>
    </message>
    <message>
        <source>--lesson must be one of %1, not “%2”.</source>
        <translation>--lesson 必须是 %1 之一，不能是“%2”。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1 needs a data file, and this is a scene.</source>
        <translation>%1 需要数据文件，而这是场景文件。</translation>
    </message>
    <message>
        <source>There is no label column, and a classifier needs classes. Add one, or name it with --label.</source>
        <translation>没有标记列，而分类器需要类别。请添加一列，或用 --label 指定。</translation>
    </message>
    <message>
        <source>The axes are %1 and %2, and the label is %3. --x, --y and --label choose others.</source>
        <translation>两个坐标轴是 %1 和 %2，标记是 %3。可用 --x、--y 和 --label 另选。</translation>
    </message>
    <message>
        <source>%1 is measured data, so --points and --noise do not change it.</source>
        <translation>%1是实测数据，--points 和 --noise 对它不起作用。</translation>
    </message>
    <message>
        <source>A second data file, whose rows are all held out for testing.</source>
        <translation>另一个数据文件，其所有行都留出用于测试。</translation>
    </message>
    <message>
        <source>auto, none or standard. auto standardises a file&apos;s points, unless they are a small exercise.</source>
        <translation>auto、none 或 standard。auto 会对文件中的样本做标准化，小型习题除外。</translation>
    </message>
    <message>
        <source>The label is %1. --label chooses another.</source>
        <translation>标记是 %1。可用 --label 另选。</translation>
    </message>
    <message>
        <source>--inputs all learns from every column.</source>
        <translation>--inputs all 可用所有列学习。</translation>
    </message>
    <message>
        <source>A built-in data set: blobs, overlap, xor, circles, moons, spiral, watermelon, watermelon3 or iris; or one to fit: line, sine, step, outliers or melon-sugar.</source>
        <translation>内置数据集：blobs、overlap、xor、circles、moons、spiral、watermelon、watermelon3 或 iris；用于回归的有 line、sine、step、outliers 或 melon-sugar。</translation>
    </message>
    <message>
        <source>The share of the points, and of each class, that is held out for testing (0).</source>
        <translation>留作测试的样本比例，各类别相同（0）。</translation>
    </message>
    <message>
        <source>The perceptron&apos;s symbols: zhou for Zhou Zhihua&apos;s y ∈ {0, 1}, or li for Li Hang&apos;s y = ±1.</source>
        <translation>感知机的记号：zhou 为周志华的 y ∈ {0, 1}，li 为李航的 y = ±1。</translation>
    </message>
    <message>
        <source>%1 is for classes, and a fit has none.</source>
        <translation>%1 用于分类，而回归没有类别。</translation>
    </message>
    <message>
        <source>The fit learns from %1. --x and --y choose other inputs, and --inputs all takes every column.</source>
        <translation>回归的输入是 %1。--x 和 --y 可另选输入，--inputs all 使用所有列。</translation>
    </message>
    <message>
        <source>To fit the numbers of %1 instead, give --target %2.</source>
        <translation>若要改为拟合 %1 的数值，请给出 --target %2。</translation>
    </message>
</context>
<context>
    <name>Splitter</name>
    <message>
        <source>A quotation mark on line %1 is never closed.</source>
        <translation>第 %1 行有一个引号没有闭合。</translation>
    </message>
</context>
<context>
    <name>Statement</name>
    <message>
        <source>Use the dual form of the perceptron to find a boundary %1 that parts the classes. Start from %2, with the learning rate %3.</source>
        <translation>试用感知机学习算法的对偶形式求分离超平面 %1。初值为 %2，学习率 %3。</translation>
    </message>
    <message>
        <source>Use the perceptron&apos;s rule to find a boundary %1 that parts the classes. Start from %2, with the learning rate %3.</source>
        <translation>试用感知机学习算法求分离超平面 %1。初值为 %2，学习率 %3。</translation>
    </message>
    <message>
        <source>Do the same for each other class against the rest.</source>
        <translation>对其余每个类别，同样按“一对其余”求解。</translation>
    </message>
    <message>
        <source>Fit the points by support vector regression: find the multipliers, the support vectors and the function.</source>
        <translation>试用支持向量回归拟合样本：求乘子、支持向量和回归函数。</translation>
    </message>
    <message>
        <source>Find the region in which a one-class SVM encloses the points, and its support vectors.</source>
        <translation>试求单类 SVM 包围样本的区域及其支持向量。</translation>
    </message>
    <message>
        <source>Find the boundary with the widest margin between the classes: its support vectors, their multipliers, and the decision function.</source>
        <translation>试求两类之间间隔最大的决策边界：给出支持向量、相应的乘子和决策函数。</translation>
    </message>
    <message>
        <source>Do the same for each other pair of classes.</source>
        <translation>对其余每一对类别同样求解。</translation>
    </message>
    <message>
        <source>Train a %1 network on the points by backpropagation, with the learning rate %2.</source>
        <translation>试用 BP 算法在这些样本上训练一个 %1 网络，学习率 %2。</translation>
    </message>
    <message>
        <source>Place the centres of an RBF network, and then train it on the points by gradient descent. The number of its hidden units is %1.</source>
        <translation>先确定 RBF 网络的中心，再用梯度下降在这些样本上训练。隐层有 %1 个神经元。</translation>
    </message>
    <message>
        <source>Here %1, and each multiplier lies between 0 and 1.</source>
        <translation>取 %1，各乘子介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>The penalty is %1, and the tube has %2.</source>
        <translation>惩罚参数 %1，间隔带的 %2。</translation>
    </message>
    <message>
        <source>The penalty is %1 for the positive class and %2 for the negative.</source>
        <translation>正类的惩罚参数 %1，负类的 %2。</translation>
    </message>
    <message>
        <source>The margin is hard.</source>
        <translation>采用硬间隔。</translation>
    </message>
    <message>
        <source>The penalty is %1.</source>
        <translation>惩罚参数 %1。</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>The points of %1 have %2, and the others %3.</source>
        <translation>“%1”的样本记 %2，其余记 %3。</translation>
    </message>
    <message>
        <source>A point on the boundary counts as a mistake.</source>
        <translation>恰在决策边界上的样本算作误分类。</translation>
    </message>
    <message>
        <source>A point on the boundary is called positive.</source>
        <translation>恰在决策边界上的样本判为正类。</translation>
    </message>
    <message>
        <source>The points of %1 have %2, and those of %3 have %4.</source>
        <translation>“%1”的样本记 %2，“%3”的记 %4。</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>核函数为 %1。</translation>
    </message>
    <message>
        <source>Each unit subtracts its threshold from its weighted sum. Hidden units then apply %1, and outputs %2.</source>
        <translation>各神经元先从加权和中减去阈值。隐层的激活函数为 %1，输出层的为 %2。</translation>
    </message>
    <message>
        <source>Each unit subtracts its threshold from its weighted sum, and applies %1.</source>
        <translation>各神经元从加权和中减去阈值，再经过激活函数 %1。</translation>
    </message>
    <message>
        <source>A point&apos;s error is %1.</source>
        <translation>单个样本的误差为 %1。</translation>
    </message>
    <message>
        <source>Weights and thresholds</source>
        <translation>权重与阈值</translation>
    </message>
    <message>
        <source>An output is %1, where %2. The weights learn at the rate %3, on the error %4.</source>
        <translation>输出为 %1，其中 %2。权重的学习率 %3，误差为 %4。</translation>
    </message>
</context>
<context>
    <name>SurfacePanel</name>
    <message>
        <source>Two weights</source>
        <translation>两个权重</translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation>横轴的权重</translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation>纵轴的权重</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Error surface</source>
        <translation>误差曲面</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>权重空间</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>Along the path</source>
        <translation>沿着路径</translation>
    </message>
    <message>
        <source>Cut through the weights where the path shows best, or vary just two of them.</source>
        <translation>取最能看清路径的截面，或者只让两个权重变化。</translation>
    </message>
</context>
<context>
    <name>SurfaceWidget</name>
    <message>
        <source>Start from here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Training now starts from the weights that you clicked, so the path is new. Undo brings the old one back.</source>
        <translation>训练改从你单击处的权重开始，所以路径变了。撤销可恢复原来的路径。</translation>
    </message>
    <message>
        <source>Training now starts from the weights that you clicked. The path is new, and the cut has turned to follow it. Undo brings the old ones back.</source>
        <translation>训练改从你单击处的权重开始。路径变了，截面也随之改变。撤销可恢复原样。</translation>
    </message>
</context>
<context>
    <name>SvmColumns</name>
    <message>
        <source>The multiplier; a support vector has α &gt; 0</source>
        <translation>拉格朗日乘子；支持向量的 α &gt; 0</translation>
    </message>
    <message>
        <source>KKT</source>
        <translation>KKT</translation>
    </message>
    <message>
        <source>The decision value of %1</source>
        <translation>“%1”的决策函数值</translation>
    </message>
    <message>
        <source>The point&apos;s own bound on α: the penalty times the weight of its class</source>
        <translation>该样本的 α 的上界：惩罚参数乘以其类别的权重</translation>
    </message>
    <message>
        <source>1 on the margin, less inside it, and negative on the wrong side</source>
        <translation>在间隔边界上为 1，在间隔内小于 1，在错误一侧为负</translation>
    </message>
    <message>
        <source>The slack, max(0, 1 − y·f); 0 for a point on the margin to within the tolerance</source>
        <translation>松弛变量 max(0, 1 − y·f)；在容差范围内位于间隔边界上的样本为 0</translation>
    </message>
    <message>
        <source>Whether the point meets its condition: α = 0 asks for y·f ≥ 1, 0 &lt; α &lt; 1 for y·f = 1, and α = 1 for y·f ≤ 1</source>
        <translation>样本是否满足其条件：α = 0 要求 y·f ≥ 1，0 &lt; α &lt; 1 要求 y·f = 1，α = 1 要求 y·f ≤ 1</translation>
    </message>
    <message>
        <source>Whether the point meets its condition: α = 0 asks for y·f ≥ 1, 0 &lt; α &lt; C for y·f = 1, and α = C for y·f ≤ 1</source>
        <translation>该样本是否满足 KKT 条件：α = 0 要求 y·f ≥ 1，0 &lt; α &lt; C 要求 y·f = 1，α = C 要求 y·f ≤ 1</translation>
    </message>
    <message>
        <source>The decision value, which is negative for an outlier</source>
        <translation>决策值，异常点的决策值为负</translation>
    </message>
    <message>
        <source>Whether the point meets its condition: α = 0 asks for f ≥ 0, 0 &lt; α &lt; 1 for f = 0, and α = 1 for f ≤ 0</source>
        <translation>样本是否满足其条件：α = 0 要求 f ≥ 0，0 &lt; α &lt; 1 要求 f = 0，α = 1 要求 f ≤ 0</translation>
    </message>
    <message>
        <source>The point&apos;s weight in f: positive on or above the tube, negative on or below it, and 0 inside</source>
        <translation>样本在 f 中的权重：在间隔带上缘或更高为正，在下缘或更低为负，在带内为 0</translation>
    </message>
    <message>
        <source>The slack: how far the point lies outside the tube, in the target&apos;s units</source>
        <translation>松弛变量：样本超出间隔带的距离，单位与目标值相同</translation>
    </message>
    <message>
        <source>Whether the point meets its condition: inside the tube without a multiplier, on its edge with a free one, and on or beyond it with one at C</source>
        <translation>样本是否满足其条件：乘子为零时在间隔带内，乘子自由时在边缘上，乘子等于 C 时在边缘上或带外</translation>
    </message>
</context>
<context>
    <name>SvmDerivation</name>
    <message>
        <source>The primal problem</source>
        <translation>原问题</translation>
    </message>
    <message>
        <source>The widest margin, %1, has the shortest %2.</source>
        <translation>要使间隔 %1 最大，就要使 %2 最短。</translation>
    </message>
    <message>
        <source>The widest margin, %1, has the shortest %2. A point may intrude by its slack %3, at the price %4.</source>
        <translation>要使间隔 %1 最大，就要使 %2 最短。样本可以越过间隔边界，越过的量是松弛变量 %3，代价为 %4。</translation>
    </message>
    <message>
        <source>subject to %1</source>
        <translation>约束条件：%1</translation>
    </message>
    <message>
        <source>The Lagrangian</source>
        <translation>拉格朗日函数</translation>
    </message>
    <message>
        <source>Each constraint gets a multiplier: %1.</source>
        <translation>每个约束对应一个拉格朗日乘子：%1。</translation>
    </message>
    <message>
        <source>Its stationary point</source>
        <translation>令偏导数为零</translation>
    </message>
    <message>
        <source>The dual problem</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>Putting these back into %1 leaves only the %2.</source>
        <translation>把它们代回 %1，就只剩下 %2。</translation>
    </message>
    <message>
        <source>on or outside</source>
        <translation>在间隔边界上或之外</translation>
    </message>
    <message>
        <source>on the margin</source>
        <translation>在间隔边界上</translation>
    </message>
    <message>
        <source>on or inside</source>
        <translation>在间隔边界上或之内</translation>
    </message>
    <message>
        <source>The KKT conditions</source>
        <translation>KKT 条件</translation>
    </message>
    <message>
        <source>SMO starts from %1 and moves two multipliers at a time, until no pair breaks these conditions by %2 or more.</source>
        <translation>SMO 从 %1 出发，每次调整两个乘子，直到任何一对违反这些条件的程度都小于 %2。</translation>
    </message>
</context>
<context>
    <name>SvmExplainer</name>
    <message>
        <source>Choose</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>1 support vector</source>
        <translation>1 个支持向量</translation>
    </message>
    <message>
        <source>%L1 support vectors</source>
        <translation>%L1 个支持向量</translation>
    </message>
    <message>
        <source>Finish training, to try removing support vectors</source>
        <translation>训练完成后，可以试着删除支持向量</translation>
    </message>
    <message>
        <source>Keep only the support vectors</source>
        <translation>只保留支持向量</translation>
    </message>
    <message>
        <source>Remove the selected support vector</source>
        <translation>删除选中的支持向量</translation>
    </message>
    <message>
        <source>Click a support vector, to try removing it</source>
        <translation>单击一个支持向量，试着删除它</translation>
    </message>
</context>
<context>
    <name>SvmFocus</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
</context>
<context>
    <name>SvmInWords</name>
    <message>
        <source>Each pair of classes has an SVM of its own, and they vote. This one tells %1 from %2.</source>
        <translation>每两个类别各有一个 SVM，由它们投票决定。这一个区分%1与%2。</translation>
    </message>
    <message>
        <source>Its kernel lets the fit bend.</source>
        <translation>核函数使拟合曲线可以弯曲。</translation>
    </message>
    <message>
        <source>Its kernel lets the boundary curve.</source>
        <translation>核函数使边界可以弯曲。</translation>
    </message>
    <message>
        <source>An SVM looks for the flattest fit that passes within %1 of the points. That band is the tube. A point may lie outside it, but at a price.</source>
        <translation>SVM 寻找与各样本相差不超过 %1 的最平坦的拟合。这条带子叫作间隔带。样本可以落在带外，但要付出代价。</translation>
    </message>
    <message>
        <source>This SVM ignores the classes. It looks for a boundary that has most points on its inner side, and leaves at most %1 of them out as outliers.</source>
        <translation>这种 SVM 不看类别。它寻找一条边界，把大多数样本留在内侧，至多把 %1 的样本作为异常点留在外面。</translation>
    </message>
    <message>
        <source>A point may stray into the margin or across it, but at a price.</source>
        <translation>样本可以侵入甚至越过间隔，但要付出代价。</translation>
    </message>
    <message>
        <source>At most %1 of the points may stray into the margin or across it.</source>
        <translation>至多允许 %1 的样本侵入或越过间隔。</translation>
    </message>
    <message>
        <source>No point may lie in the margin.</source>
        <translation>不允许任何样本落在间隔之内。</translation>
    </message>
    <message>
        <source>An SVM looks for the boundary with the widest clear strip around it, the margin.</source>
        <translation>SVM 寻找两侧空白地带最宽的边界，这条地带叫作间隔。</translation>
    </message>
    <message>
        <source>What it looks for</source>
        <translation>它在找什么</translation>
    </message>
    <message>
        <source>All %1 start with none, so there is no boundary yet.</source>
        <translation>%1 个样本的拉力起初都是 0，所以还没有边界。</translation>
    </message>
    <message>
        <source>A point can pull the fit up or down. All %1 start with none, so the fit is flat.</source>
        <translation>样本可以把曲线向上拉或向下拉。%1 个样本的拉力起初都是 0，所以曲线是平的。</translation>
    </message>
    <message>
        <source>The total is fixed, and the first of the %1 points start with all of it.</source>
        <translation>拉力的总和是固定的，起初全部分给 %1 个样本中排在前面的那些。</translation>
    </message>
    <message>
        <source>How it learns</source>
        <translation>它如何学习</translation>
    </message>
    <message>
        <source>Each point has a pull, which says how much it shapes the result.</source>
        <translation>每个样本都有一个拉力，表示它对结果起多大作用。</translation>
    </message>
    <message>
        <source>Each step adjusts the pulls of two points, until no pair can do noticeably better.</source>
        <translation>每一步调整两个样本的拉力，直到任何一对样本都不能再带来明显的改进。</translation>
    </message>
    <message>
        <source>Choose two points</source>
        <translation>选两个样本</translation>
    </message>
    <message>
        <source>The pulls of points %1 and %2 do not yet suit where they lie. Point %1 is the furthest off in one direction, and point %2 is the partner that promises most.</source>
        <translation>样本 %1 和 %2 的拉力与它们所处的位置还不相称。样本 %1 朝一个方向偏得最远，与样本 %2 配对预计改进最大。</translation>
    </message>
    <message>
        <source>points %1 and %2</source>
        <translation>样本 %1 和 %2</translation>
    </message>
    <message>
        <source>They pull the same way, so to keep the balance, one must give up what the other gains.</source>
        <translation>它们朝同一方向拉，为保持平衡，一个增加多少，另一个就得减少多少。</translation>
    </message>
    <message>
        <source>They pull in opposite ways, so to keep the balance, both pulls must change by the same amount.</source>
        <translation>它们朝相反方向拉，为保持平衡，两个拉力必须同增同减。</translation>
    </message>
    <message>
        <source>Find their best pulls</source>
        <translation>求最合适的拉力</translation>
    </message>
    <message>
        <source>For this pair the best lies as far as they are allowed to go.</source>
        <translation>对这一对样本来说，一直移到允许的尽头才最好。</translation>
    </message>
    <message>
        <source>at a limit</source>
        <translation>在上下限处</translation>
    </message>
    <message>
        <source>If there were no limits, the pull of point %1 would best go %2.</source>
        <translation>如果没有上下限，样本 %1 的拉力最好%2。</translation>
    </message>
    <message>
        <source>%2 for point %1</source>
        <translation>样本 %1 取 %2</translation>
    </message>
    <message>
        <source>A pull cannot be less than 0.</source>
        <translation>拉力不能小于 0。</translation>
    </message>
    <message>
        <source>A pull must stay between 0 and its class&apos;s limit, here %1 and %2.</source>
        <translation>拉力必须在 0 与所属类别的上限之间，这里的上限分别是 %1 和 %2。</translation>
    </message>
    <message>
        <source>A pull must stay between 0 and %1.</source>
        <translation>拉力必须在 0 与 %1 之间。</translation>
    </message>
    <message>
        <source>Keep to the limits</source>
        <translation>不越过上下限</translation>
    </message>
    <message>
        <source>So the move ends where one of the two reaches a limit.</source>
        <translation>所以其中一个到达上下限时，移动就停止。</translation>
    </message>
    <message>
        <source>The best pulls keep to that.</source>
        <translation>最合适的拉力没有越界。</translation>
    </message>
    <message>
        <source>The pull of point %1 goes %2, and that of point %3 %4.</source>
        <translation>样本 %1 的拉力%2，样本 %3 的拉力%4。</translation>
    </message>
    <message>
        <source>pulls of %1 and %2</source>
        <translation>拉力为 %1 和 %2</translation>
    </message>
    <message>
        <source>Move the fit</source>
        <translation>移动曲线</translation>
    </message>
    <message>
        <source>Move the boundary</source>
        <translation>移动边界</translation>
    </message>
    <message>
        <source>The result follows the new pulls of points %1 and %2. Now %3 of the %4 points pull at all: they are the support vectors.</source>
        <translation>结果随样本 %1 和 %2 的新拉力而改变。现在 %4 个样本中有 %3 个拉力不为 0，它们就是支持向量。</translation>
    </message>
    <message>
        <source>support vectors: %1</source>
        <translation>支持向量：%1 个</translation>
    </message>
    <message>
        <source>What it has learnt</source>
        <translation>它学到了什么</translation>
    </message>
    <message>
        <source>It leaves out %1 of the %2 training points.</source>
        <translation>在 %2 个训练样本中，它把 %1 个留在了外面。</translation>
    </message>
    <message>
        <source>The two classes&apos; pulls cancel, so it has found no boundary between them.</source>
        <translation>两类的拉力相互抵消，所以它没有找到两类之间的边界。</translation>
    </message>
    <message>
        <source>The result rests on just %1 of the %2 points, the support vectors. The others have no part in it.</source>
        <translation>结果只取决于 %2 个样本中的 %1 个，即支持向量。其余样本不起作用。</translation>
    </message>
    <message>
        <source>No point has to pull, so it has no support vectors.</source>
        <translation>所有样本的拉力都是 0，所以没有支持向量。</translation>
    </message>
    <message>
        <source>The result rests on all %1 points: each is a support vector.</source>
        <translation>结果取决于全部 %1 个样本：每个都是支持向量。</translation>
    </message>
    <message>
        <source>Which points matter</source>
        <translation>哪些样本起作用</translation>
    </message>
    <message>
        <source>It used up the steps that it was allowed, while some pair of points could still do better.</source>
        <translation>它用完了允许的步数，但仍有样本对可以改进。</translation>
    </message>
    <message>
        <source>No boundary that it can draw has each class wholly on its own side, and a hard margin allows no exception.</source>
        <translation>它能画出的任何边界都不能使两类样本全在自己的一侧，而硬间隔不允许任何例外。</translation>
    </message>
    <message>
        <source>The classes overlap too much for a margin that lets so few points in.</source>
        <translation>两类重叠得太多，只允许这么少的样本侵入时，不存在间隔。</translation>
    </message>
    <message>
        <source>Its numbers grew too large for the computer to hold.</source>
        <translation>数值大到计算机无法表示。</translation>
    </message>
    <message>
        <source>The computer&apos;s rounding is too coarse for it to get any closer.</source>
        <translation>计算机的舍入误差太大，无法再进一步逼近。</translation>
    </message>
    <message>
        <source>Why it has not finished</source>
        <translation>为何没有完成</translation>
    </message>
    <message>
        <source>Drag one of them, and watch the result follow.</source>
        <translation>拖动其中一个，看看结果如何随之改变。</translation>
    </message>
    <message>
        <source>Its progress, which the chart follows, goes %1.</source>
        <translation>图表所示的进展%1。</translation>
    </message>
</context>
<context>
    <name>SvmNetwork</name>
    <message>
        <source>%1 enters the sum with weight %2.</source>
        <translation>%1 以权重 %2 计入总和。</translation>
    </message>
    <message>
        <source>The output adds the bias %1.</source>
        <translation>输出再加上偏置 %1。</translation>
    </message>
    <message>
        <source>The weighted sum of the %L1 with the least α.</source>
        <translation>α 最小的 %L1 个支持向量的加权和。</translation>
    </message>
    <message>
        <source>Values at point %1.</source>
        <translation>样本 %1 处的取值。</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入层</translation>
    </message>
    <message>
        <source>1 support vector</source>
        <translation>1 个支持向量</translation>
    </message>
    <message>
        <source>%L1 support vectors</source>
        <translation>%L1 个支持向量</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
</context>
<context>
    <name>SvmNotation</name>
    <message>
        <source>No support vector is free, so b is the middle of the interval that KKT allows.</source>
        <translation>没有自由支持向量，所以 b 取 KKT 条件所允许区间的中点。</translation>
    </message>
    <message>
        <source>No support vector is free, so b lies midway between the two limits that KKT sets on it.</source>
        <translation>没有自由支持向量，所以 b 取 KKT 条件给出的两个界限的中点。</translation>
    </message>
    <message>
        <source>%1 holds the free support vectors, which should lie on the margin.</source>
        <translation>%1 是自由支持向量的集合，它们应落在间隔边界上。</translation>
    </message>
    <message>
        <source>Some point is not yet on its own side, so the primal has no feasible value and no gap.</source>
        <translation>还有样本不在正确的一侧，所以原问题尚无可行值，也就没有对偶间隙。</translation>
    </message>
    <message>
        <source>Dividing %1 by %2 meets every constraint.</source>
        <translation>把 %1 除以 %2，即可满足所有约束。</translation>
    </message>
    <message>
        <source>duality gap</source>
        <translation>对偶间隙</translation>
    </message>
    <message>
        <source>%1 has %2 and %3 has %4. Coordinates are standardised, unlike those on the axes.</source>
        <translation>“%1”取 %2，“%3”取 %4。坐标已标准化，与坐标轴上的数值不同。</translation>
    </message>
    <message>
        <source>%1 has %2 and %3 has %4.</source>
        <translation>“%1”取 %2，“%3”取 %4。</translation>
    </message>
    <message>
        <source>%1 has %2 and %3 has %4. Numbers are standardised, and categories are coded as 0 or 1.</source>
        <translation>“%1”取 %2，“%3”取 %4。数值已标准化，离散取值编码为 0 或 1。</translation>
    </message>
    <message>
        <source>Each point&apos;s bound %1 is that of its class, so that all %2 classes of the %3 points weigh the same:</source>
        <translation>每个样本的上界 %1 取其所属类别的上界，使 %3 个样本中的 %2 个类别权重相同：</translation>
    </message>
    <message>
        <source>%1 has %2 and %3 has %4. Inputs are standardised.</source>
        <translation>“%1”取 %2，“%3”取 %4。输入已标准化。</translation>
    </message>
    <message>
        <source>%1 and %2 are the means of %3 over each class&apos;s free support vectors, or with none, the middle of the limits that KKT sets.</source>
        <translation>%1 和 %2 是 %3 在各类自由支持向量上的均值；若没有自由支持向量，则取 KKT 条件所给上下限的中点。</translation>
    </message>
    <message>
        <source>Every multiplier is at its bound, so b is the largest that KKT allows.</source>
        <translation>所有乘子都达到上界，因此 b 取 KKT 条件允许的最大值。</translation>
    </message>
    <message>
        <source>%1 holds the free support vectors, which should lie on the tube&apos;s edge: ε is added for those below the curve, and subtracted for those above.</source>
        <translation>%1 是自由支持向量的集合，它们应位于间隔带的边缘：曲线下方的样本加 ε，上方的减 ε。</translation>
    </message>
    <message>
        <source>%1 holds the free support vectors, which should lie on the boundary.</source>
        <translation>%1 是自由支持向量的集合，它们应位于边界上。</translation>
    </message>
    <message>
        <source>%1 is the target. It is standardised, like the inputs and unlike the axes, which makes %2.</source>
        <translation>%1 是目标值。它和输入一样经过标准化，与坐标轴上的数不同，因此 %2。</translation>
    </message>
    <message>
        <source>%1 is the target, and %2.</source>
        <translation>%1 是目标值，%2。</translation>
    </message>
    <message>
        <source>Labels play no part: every point has %1. Numbers are standardised, unlike those on the axes.</source>
        <translation>类别标记不起作用：每个样本都取 %1。数值经过标准化，与坐标轴上的不同。</translation>
    </message>
    <message>
        <source>Labels play no part: every point has %1.</source>
        <translation>类别标记不起作用：每个样本都取 %1。</translation>
    </message>
    <message>
        <source>This kernel can break Mercer&apos;s condition. Then there is no map %1, and the dual below is solved by analogy; it may have several local maxima.</source>
        <translation>这个核函数可能不满足 Mercer 条件。那时映射 %1 并不存在，下面的对偶问题只是照搬形式求解，可能有多个局部极大值。</translation>
    </message>
</context>
<context>
    <name>SvmOptimum</name>
    <message>
        <source>The support vectors and their equations</source>
        <translation>支持向量及其方程</translation>
    </message>
    <message>
        <source>Take points %1 for the support vectors; the check will confirm it. Every other point has %2.</source>
        <translation>设支持向量为样本 %1（稍后验证），其余样本的 %2。</translation>
    </message>
    <message>
        <source>Training finds %3 support vectors: points %1. Every other point has %2.</source>
        <translation>训练得到 %3 个支持向量：样本 %1。其余样本的 %2。</translation>
    </message>
    <message>
        <source>Each has %3, or else lies on its margin, where %1. And %2.</source>
        <translation>每个支持向量或者满足 %3，或者位于间隔边界上，即 %1。此外 %2。</translation>
    </message>
    <message>
        <source>Each lies on its margin, where %1. And %2.</source>
        <translation>支持向量都位于间隔边界上，即 %1。此外 %2。</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>No equation fixes %1, so it is the middle of what KKT allows.</source>
        <translation>方程不能确定 %1，故取 KKT 条件所允许范围的中点。</translation>
    </message>
    <message>
        <source>With so many points on the margins, other %1 may give the same %2.</source>
        <translation>间隔边界上的样本较多，其他的 %1 也可能给出同一个 %2。</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>间隔 %1</translation>
    </message>
    <message>
        <source>must be</source>
        <translation>应满足</translation>
    </message>
    <message>
        <source>points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Every point meets its condition to within the tolerance, %1.</source>
        <translation>在容差 %1 之内，所有样本都满足条件。</translation>
    </message>
    <message>
        <source>Every point meets its condition and no %1 is negative, so this is the optimum.</source>
        <translation>所有样本都满足条件，且 %1 均非负，故这就是最优解。</translation>
    </message>
    <message>
        <source>The KKT check</source>
        <translation>验证 KKT 条件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>SvmOverlay</name>
    <message>
        <source>cannot all be right</source>
        <translation>不可能全部分对</translation>
    </message>
    <message>
        <source>slack %1</source>
        <translation>松弛变量 %1</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>异常点</translation>
    </message>
    <message>
        <source>tube</source>
        <translation>间隔带</translation>
    </message>
    <message>
        <source>beyond the tube</source>
        <translation>超出间隔带的部分</translation>
    </message>
    <message>
        <source>edge of the margin</source>
        <translation>间隔边界</translation>
    </message>
    <message>
        <source>support vector</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>松弛</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>间隔 %1</translation>
    </message>
</context>
<context>
    <name>SvmPictures</name>
    <message>
        <source>Slack</source>
        <translation>松弛变量</translation>
    </message>
    <message>
        <source>Follow the run</source>
        <translation>跟随训练</translation>
    </message>
    <message>
        <source>Margin of</source>
        <translation>显示间隔</translation>
    </message>
    <message>
        <source>Objectives, summed over pairs</source>
        <translation>目标函数（各分类器之和）</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>primal</source>
        <translation>原问题</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>对偶问题</translation>
    </message>
    <message>
        <source>Tube ε</source>
        <translation>间隔带 ε</translation>
    </message>
</context>
<context>
    <name>SvmResult</name>
    <message>
        <source>The two objectives</source>
        <translation>两个目标函数</translation>
    </message>
    <message>
        <source>No hard margin exists</source>
        <translation>硬间隔不存在</translation>
    </message>
    <message>
        <source>A weighted mean of positive points equals one of negative points:</source>
        <translation>正类样本的某个加权平均，恰好等于负类样本的某个加权平均：</translation>
    </message>
    <message>
        <source>There %1 would have to be at least 1 and at most −1 at once. So the primal has no solution, and the dual grows without bound.</source>
        <translation>在该处，%1 必须既不小于 1，又不大于 −1。所以原问题无解，对偶目标函数无上界。</translation>
    </message>
    <message>
        <source>The decision function</source>
        <translation>决策函数</translation>
    </message>
    <message>
        <source>The decision function, not converged</source>
        <translation>决策函数（未收敛）</translation>
    </message>
    <message>
        <source>point</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>The support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>These are the first of %L1; the Points tab has them all.</source>
        <translation>共 %L1 个，这里只列出前几个；“样本”页列出了全部。</translation>
    </message>
    <message>
        <source>Every other point has %1, and no part in %2.</source>
        <translation>其余样本都有 %1，对 %2 不起作用。</translation>
    </message>
    <message>
        <source>The weights and the margin</source>
        <translation>权重与间隔</translation>
    </message>
    <message>
        <source>The margin, in feature space</source>
        <translation>特征空间中的间隔</translation>
    </message>
    <message>
        <source>The bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Point %1 is a free support vector, so %2 there:</source>
        <translation>样本 %1 是自由支持向量，所以在该处 %2：</translation>
    </message>
    <message>
        <source>These are the first of %L1.</source>
        <translation>共 %L1 个，这里只列出前几个。</translation>
    </message>
    <message>
        <source>The largest of the %L1 weights:</source>
        <translation>%L1 个权重中绝对值最大的几个：</translation>
    </message>
    <message>
        <source>To within the tolerance %1, so there is no boundary and no margin.</source>
        <translation>在容差范围内 %1，因此没有决策边界，也没有间隔。</translation>
    </message>
    <message>
        <source>The fitted function</source>
        <translation>拟合函数</translation>
    </message>
    <message>
        <source>The fitted function, not converged</source>
        <translation>拟合函数（未收敛）</translation>
    </message>
    <message>
        <source>Dividing by %1 puts the margins at ±1. At the optimum this is the C-SVM with %2.</source>
        <translation>除以 %1 后，间隔边界位于 ±1。在最优解处，它就是 %2 的 C-SVM。</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>SvmSentences</name>
    <message>
        <source>There is one machine for each of the %1 pairs of classes, and they will vote. Every α starts at 0, so there is no boundary yet.</source>
        <translation>%1 对类别各有一个分类器，最后由它们投票。所有 α 都从 0 开始，所以还没有边界。</translation>
    </message>
    <message>
        <source>Every multiplier α starts at 0, so there is no boundary yet. Each step will move two of them, and raise the dual objective.</source>
        <translation>所有乘子 α 都从 0 开始，所以还没有边界。每一步将调整其中两个，使对偶目标函数增大。</translation>
    </message>
    <message>
        <source>The SVM cannot use this value of “%1”.</source>
        <translation>SVM 不能使用“%1”的这个取值。</translation>
    </message>
    <message>
        <source>A sigmoid kernel has no hard margin: it is no inner product, so the dual can grow without bound. Use a soft margin.</source>
        <translation>Sigmoid 核没有硬间隔：它不是内积，对偶目标函数可能无上界。请改用软间隔。</translation>
    </message>
    <message>
        <source>A polynomial kernel with c &lt; 0 has no hard margin: it is no inner product, so the dual can grow without bound. Use a soft margin.</source>
        <translation>c &lt; 0 的多项式核没有硬间隔：它不是内积，对偶目标函数可能无上界。请改用软间隔。</translation>
    </message>
    <message>
        <source>Use a soft margin</source>
        <translation>改用软间隔</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Points %1 and %2 together break the optimality (KKT) conditions by %3, so their multipliers will move.</source>
        <translation>样本 %1 和 %2 这一对违反最优性（KKT）条件的程度为 %3，所以要调整它们的乘子。</translation>
    </message>
    <message>
        <source>Along the constraint Σ α y = 0, the dual objective peaks where point %1 has α = %2.</source>
        <translation>沿着约束 Σ α y = 0，对偶目标函数在样本 %1 的 α = %2 处达到峰值。</translation>
    </message>
    <message>
        <source>The pair goes to the better end of its segment: point %1 gets α = %2, and point %3 gets %4.</source>
        <translation>这对乘子移到线段上较好的一端：样本 %1 取 α = %2，样本 %3 取 %4。</translation>
    </message>
    <message>
        <source>The peak is within bounds, so point %1 gets α = %2, and point %3 gets %4.</source>
        <translation>峰值在允许范围内，所以样本 %1 取 α = %2，样本 %3 取 %4。</translation>
    </message>
    <message>
        <source>The peak is out of bounds, so the move is cut short: point %1 gets α = %2, and point %3 gets %4.</source>
        <translation>峰值超出允许范围，需要截断：样本 %1 取 α = %2，样本 %3 取 %4。</translation>
    </message>
    <message>
        <source>SMO moved some of point %1&apos;s multiplier to point %2.</source>
        <translation>SMO 把样本 %1 的一部分乘子转给了样本 %2。</translation>
    </message>
    <message>
        <source>SMO moved some of point %2&apos;s multiplier to point %1.</source>
        <translation>SMO 把样本 %2 的一部分乘子转给了样本 %1。</translation>
    </message>
    <message>
        <source>SMO raised the multipliers of points %1 and %2.</source>
        <translation>SMO 增大了样本 %1 和 %2 的乘子。</translation>
    </message>
    <message>
        <source>SMO lowered the multipliers of points %1 and %2.</source>
        <translation>SMO 减小了样本 %1 和 %2 的乘子。</translation>
    </message>
    <message>
        <source>The dual objective rose from %1 to %2.</source>
        <translation>对偶目标函数从 %1 升到 %2。</translation>
    </message>
    <message>
        <source>The dual objective, %1, hardly changed.</source>
        <translation>对偶目标函数为 %1，几乎没有变化。</translation>
    </message>
    <message>
        <source>Converged after 1 step.</source>
        <translation>1 步后收敛。</translation>
    </message>
    <message>
        <source>Converged after %L1 steps.</source>
        <translation>%L1 步后收敛。</translation>
    </message>
    <message>
        <source>%1 machines vote; the margin shown is that of %2.</source>
        <translation>%1 个分类器投票；图中是“%2”的间隔。</translation>
    </message>
    <message>
        <source>%L1 support vectors hold the boundary.</source>
        <translation>决策边界由 %L1 个支持向量确定。</translation>
    </message>
    <message>
        <source>%L1 support vectors hold a margin %2 wide in feature space.</source>
        <translation>%L1 个支持向量确定了特征空间中宽 %2 的间隔。</translation>
    </message>
    <message>
        <source>%L1 support vectors hold a margin %2 wide in standardised units.</source>
        <translation>%L1 个支持向量确定了宽 %2 的间隔（标准化后的单位）。</translation>
    </message>
    <message>
        <source>%L1 support vectors hold a margin %2 wide.</source>
        <translation>%L1 个支持向量确定了宽 %2 的间隔。</translation>
    </message>
    <message>
        <source>Every training point is on its own side.</source>
        <translation>所有训练样本都在正确的一侧。</translation>
    </message>
    <message>
        <source>1 training point is on the wrong side.</source>
        <translation>有 1 个训练样本在错误的一侧。</translation>
    </message>
    <message>
        <source>%L1 training points are on the wrong side.</source>
        <translation>有 %L1 个训练样本在错误的一侧。</translation>
    </message>
    <message>
        <source>The kernel breaks Mercer&apos;s condition here, so the top of the dual is no widest margin.</source>
        <translation>核函数在这里不满足 Mercer 条件，所以对偶问题的极大值并不对应最大间隔。</translation>
    </message>
    <message>
        <source>Raise C</source>
        <translation>增大 C</translation>
    </message>
    <message>
        <source>Not converged: rounding errors are too large to meet the tolerance.</source>
        <translation>未收敛：舍入误差太大，达不到容差的要求。</translation>
    </message>
    <message>
        <source>Not converged at the cap on steps, %L1: KKT is still broken by %2.</source>
        <translation>到步数上限 %L1 仍未收敛：违反 KKT 条件的程度还有 %2。</translation>
    </message>
    <message>
        <source>Lower C</source>
        <translation>减小 C</translation>
    </message>
    <message>
        <source>Loosen the tolerance</source>
        <translation>放宽容差</translation>
    </message>
    <message>
        <source>Raise the cap</source>
        <translation>提高上限</translation>
    </message>
    <message>
        <source>η = %1 is not positive, so the dual objective has no peak along the constraint.</source>
        <translation>η = %1 不是正数，所以对偶目标函数沿约束方向没有极大值点。</translation>
    </message>
    <message>
        <source>Their bounds are %1 and %2.</source>
        <translation>它们的上界分别为 %1 和 %2。</translation>
    </message>
    <message>
        <source>SMO moved all of point %1&apos;s multiplier to point %2.</source>
        <translation>SMO 把样本 %1 的乘子全部转给了样本 %2。</translation>
    </message>
    <message>
        <source>SMO moved all of point %2&apos;s multiplier to point %1.</source>
        <translation>SMO 把样本 %2 的乘子全部转给了样本 %1。</translation>
    </message>
    <message>
        <source>It calls every point %1.</source>
        <translation>它把所有样本都判为“%1”。</translation>
    </message>
    <message>
        <source>The classes&apos; pulls cancel, so w = 0: there is no boundary.</source>
        <translation>两类的作用相互抵消，w = 0，没有决策边界。</translation>
    </message>
    <message>
        <source>Every point gets nearly the same value.</source>
        <translation>所有样本的输出几乎相同。</translation>
    </message>
    <message>
        <source>With C = %1, slack is too cheap.</source>
        <translation>C = %1 时，对松弛的惩罚太小。</translation>
    </message>
    <message>
        <source>The kernel&apos;s values or the multipliers overflow, so training stopped at the last finite state.</source>
        <translation>核函数值或乘子溢出，训练停在最后一个有限的状态。</translation>
    </message>
    <message>
        <source>Even in this kernel&apos;s feature space the classes&apos; hulls meet, so no hard margin exists.</source>
        <translation>即使在这个核的特征空间中，两类的凸包也相交，所以硬间隔不存在。</translation>
    </message>
    <message>
        <source>The convex hulls of the classes meet, so no line separates them and no hard margin exists.</source>
        <translation>两类的凸包相交，没有直线能把它们分开，所以硬间隔不存在。</translation>
    </message>
    <message>
        <source>The convex hulls of the classes meet, so no hyperplane separates them and no hard margin exists.</source>
        <translation>两类的凸包相交，因此没有超平面能将它们分开，硬间隔不存在。</translation>
    </message>
    <message>
        <source>Points %1 and %2 lie in one place but differ in class, so no hard margin exists.</source>
        <translation>样本 %1 和 %2 位置相同而类别不同，所以硬间隔不存在。</translation>
    </message>
    <message>
        <source>A hard margin may not exist.</source>
        <translation>硬间隔可能不存在。</translation>
    </message>
    <message>
        <source>Along the constraint, the dual objective peaks where the multiplier of point %1 is %2.</source>
        <translation>沿着约束，对偶目标函数在样本 %1 的乘子为 %2 处达到峰值。</translation>
    </message>
    <message>
        <source>Kept between 0 and C, the multiplier of point %1 becomes %2, and that of point %3 becomes %4.</source>
        <translation>限制在 0 与 C 之间后，样本 %1 的乘子变为 %2，样本 %3 的变为 %4。</translation>
    </message>
    <message>
        <source>Raise ν</source>
        <translation>增大 ν</translation>
    </message>
</context>
<context>
    <name>SvmWords</name>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>The inner product that the machine uses, which decides how the boundary can bend.</source>
        <translation>分类器所用的内积，它决定边界能怎样弯曲。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Poly</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Gauss</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Penalty C</source>
        <translation>惩罚参数 C</translation>
    </message>
    <message>
        <source>The price of slack: a small C buys a wide margin with mistakes, a large C fits closely.</source>
        <translation>松弛的代价：C 小，则容忍错误以换取宽间隔；C 大，则紧贴样本。</translation>
    </message>
    <message>
        <source>Sharpness γ</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>How quickly the kernel changes from place to place; by default it follows the spread of the points.</source>
        <translation>核函数随位置变化的快慢；默认值由点的分散程度决定。</translation>
    </message>
    <message>
        <source>Degree q</source>
        <translation>次数 q</translation>
    </message>
    <message>
        <source>The degree of the polynomial kernel.</source>
        <translation>多项式核的次数。</translation>
    </message>
    <message>
        <source>Hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>Allow no point inside the margin: C = ∞.</source>
        <translation>不允许任何样本进入间隔：C = ∞。</translation>
    </message>
    <message>
        <source>Offset c</source>
        <translation>常数项 c</translation>
    </message>
    <message>
        <source>The constant in the kernel; by default 1 for a polynomial and −2 for a sigmoid.</source>
        <translation>核函数中的常数项；多项式核默认为 1，Sigmoid 核默认为 −2。</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Balanced gives each class its own C, so that every class counts the same, however few its points.</source>
        <translation>“平衡”为每个类别设定各自的 C，使每个类别无论样本多少都同等重要。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Stop when no pair of points breaks the KKT conditions by this much.</source>
        <translation>任何一对样本违反 KKT 条件的程度都小于此值时停止。</translation>
    </message>
    <message>
        <source>Most updates</source>
        <translation>更新次数上限</translation>
    </message>
    <message>
        <source>The cap on updates; by default it grows with the number of points.</source>
        <translation>最多更新多少次；默认随样本数增加。</translation>
    </message>
    <message>
        <source>Small and large C</source>
        <translation>C 小与 C 大</translation>
    </message>
    <message>
        <source>Laplace</source>
        <translation>拉普拉斯</translation>
    </message>
    <message>
        <source>Share ν</source>
        <translation>比例 ν</translation>
    </message>
    <message>
        <source>At most this share of the points are margin errors or outliers, and at least this share are support vectors.</source>
        <translation>间隔错误或异常点至多占这一比例，支持向量至少占这一比例。</translation>
    </message>
    <message>
        <source>Tube ε</source>
        <translation>间隔带 ε</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>C sets a price on slack, and ν a share of the points. One class ignores the labels and finds outliers.</source>
        <translation>C 规定松弛的代价，ν 规定样本的比例。单类 SVM 不使用类别标记，用于发现异常点。</translation>
    </message>
    <message>
        <source>C-SVM</source>
        <translation>C-SVM</translation>
    </message>
    <message>
        <source>ν-SVM</source>
        <translation>ν-SVM</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>单类</translation>
    </message>
    <message>
        <source>Width σ</source>
        <translation>带宽 σ</translation>
    </message>
    <message>
        <source>Another way to set γ, which is 1/(2σ²) for a Gaussian and 1/σ for a Laplacian.</source>
        <translation>设置 γ 的另一种方式：高斯核 γ = 1/(2σ²)，拉普拉斯核 γ = 1/σ。</translation>
    </message>
    <message>
        <source>Four kernels</source>
        <translation>四种核函数</translation>
    </message>
    <message>
        <source>Errors up to this size cost nothing. It is in the target&apos;s units, and by default about a fifth of its standard deviation.</source>
        <translation>不超过此值的误差不计损失。单位与目标值相同，默认约为其标准差的五分之一。</translation>
    </message>
</context>
<context>
    <name>TableJson</name>
    <message>
        <source>“%1” lists something twice.</source>
        <translation>“%1”中有重复项。</translation>
    </message>
    <message>
        <source>“%1” makes more than the limit of %2 inputs.</source>
        <translation>“%1”构成的输入超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>“%1” repeats the name of another class.</source>
        <translation>“%1”与另一个类别重名。</translation>
    </message>
    <message>
        <source>“%1” must be a column of numbers that is not among the inputs.</source>
        <translation>“%1”必须是不在输入之中的数值列。</translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>Left out for a gap in most rows: %1.</source>
        <translation>因多数行缺失而未采用：%1。</translation>
    </message>
    <message>
        <source>Rows skipped for a gap in an input: %1.</source>
        <translation>因输入有缺失值而跳过的行：%1。</translation>
    </message>
    <message>
        <source>Standard input cannot be both the source and --test.</source>
        <translation>标准输入不能既作数据来源又作 --test。</translation>
    </message>
    <message>
        <source>--test needs a data file, and this is a scene.</source>
        <translation>--test 需要数据文件，而这是一个场景。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Write homework about SOURCE, as .pdf or .md, and its key as NAME-key beside it.</source>
        <translation>根据 SOURCE 出作业（.pdf 或 .md），答案另存为旁边的 NAME-key。</translation>
    </message>
    <message>
        <source>Instead, generated homework with one problem of each kind listed: %1, or all.</source>
        <translation>改为自动出题，所列题型各一道：%1，或 all。</translation>
    </message>
    <message>
        <source>How many variants of the homework, up to %1 (1).</source>
        <translation>作业的套数，最多 %1（默认 1）。</translation>
    </message>
    <message>
        <source>Write each variant&apos;s sheet to a file of its own: NAME-001 and so on.</source>
        <translation>每套作业单独存为一个文件：NAME-001 等。</translation>
    </message>
    <message>
        <source>Write the whole lesson as 16:9 slides, in a .pdf.</source>
        <translation>把整课导出为 16:9 的 .pdf 幻灯片。</translation>
    </message>
    <message>
        <source>--slides needs a lesson: give --lesson ID, or a lesson&apos;s file.</source>
        <translation>--slides 需要课程：请给出 --lesson ID 或课程文件。</translation>
    </message>
    <message>
        <source>Name the file to write, as in -o week1.pdf.</source>
        <translation>请指定要写入的文件，如 -o week1.pdf。</translation>
    </message>
    <message>
        <source>With --%1, “%2” must end in one of %3.</source>
        <translation>使用 --%1 时，“%2”的扩展名必须是 %3 之一。</translation>
    </message>
    <message>
        <source>--problems brings its own points. For homework about yours, give --worksheet instead.</source>
        <translation>--problems 自带样本。要用自己的样本出作业，请改用 --worksheet。</translation>
    </message>
    <message>
        <source>--problems must be all, or list some of %1, not “%2”.</source>
        <translation>--problems 应为 all，或从 %1 中选取，不能是“%2”。</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>--%1 和 --%2 只能选一个。</translation>
    </message>
    <message>
        <source>--worksheet needs points: give a file, or --dataset. Or use --problems.</source>
        <translation>--worksheet 需要样本：请给出文件或 --dataset，也可以改用 --problems。</translation>
    </message>
</context>
<context>
    <name>TestFile</name>
    <message>
        <source>This is a scene, not a data file.</source>
        <translation>这是场景，不是数据文件。</translation>
    </message>
    <message>
        <source>Test on %1</source>
        <translation>用 %1 测试</translation>
    </message>
    <message>
        <source>Test points from %1: %2. They are drawn hollow, and the Test tab has their score.</source>
        <translation>来自 %1 的测试样本：%2 个。它们画成空心，成绩见“测试”页。</translation>
    </message>
    <message>
        <source>Unless Chinese Excel saved it, save it again as UTF-8.</source>
        <translation>若它不是由中文 Excel 保存的，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Read as Chinese (%1)</source>
        <translation>按中文（%1）读取</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>TestPanel</name>
    <message>
        <source>Kind of test</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>A fair test needs points that the model never saw.</source>
        <translation>公正的测试需要模型从未见过的样本。</translation>
    </message>
    <message>
        <source>Hold out %1%</source>
        <translation>留出 %1%</translation>
    </message>
    <message>
        <source>Hold out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Confusion matrices</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Accuracy map</source>
        <translation>精度图</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>The threshold has been moved.</source>
        <translation>阈值已移动。</translation>
    </message>
    <message>
        <source>Drag the dot along the curve.</source>
        <translation>沿曲线拖动圆点。</translation>
    </message>
    <message>
        <source>Reset threshold</source>
        <translation>重置阈值</translation>
    </message>
    <message>
        <source>Back to the model&apos;s own</source>
        <translation>恢复为模型自身的阈值</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>预测值对实际值</translation>
    </message>
    <message>
        <source>R² map</source>
        <translation>R² 图</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Add a point</source>
        <translation>添加样本</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷洒样本</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除样本</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>更改样本的类别</translation>
    </message>
    <message>
        <source>A scene holds at most %L1 points.</source>
        <translation>一个场景最多容纳 %L1 个样本。</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>移动样本</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Click to add a point, right-click for the other class, or drag a point. Shift snaps to the grid.</source>
        <translation>单击添加样本，右击添加另一类，也可以拖动样本。按住 Shift 可对齐到网格。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Hold the button to scatter points; the right button sprays the other class.</source>
        <translation>按住鼠标左键喷洒样本；右键喷洒另一类。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag a point, or drag the background to pan. The wheel zooms.</source>
        <translation>拖动样本，或拖动背景来平移。滚轮可缩放。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Brush over points to remove them.</source>
        <translation>刷过样本即可删除它们。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>改类</translation>
    </message>
    <message>
        <source>Brush over points to give them the chosen class; the right button gives the other.</source>
        <translation>刷过样本，把它们改为选中的类别；右键则改为另一类。</translation>
    </message>
    <message>
        <source>A scene with %L1 inputs holds at most %L2 points.</source>
        <translation>有 %L1 个输入的场景最多容纳 %L2 个样本。</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one. Shift snaps to the grid.</source>
        <translation>单击添加样本，或拖动已有的样本。按住 Shift 可对齐网格。</translation>
    </message>
    <message>
        <source>Hold the button to scatter points.</source>
        <translation>按住鼠标键喷洒样本。</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Writing the steps</source>
        <translation>正在写入各步</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>… %1 in all</source>
        <translation>… 共 %1 个</translation>
    </message>
    <message>
        <source>Trains without a window, and prints the result.</source>
        <translation>不打开窗口，训练并输出结果。</translation>
    </message>
    <message>
        <source>Print one JSON object, with numbers at full precision.</source>
        <translation>输出一个 JSON 对象，数值保留全部精度。</translation>
    </message>
    <message>
        <source>Write a CSV row for every step.</source>
        <translation>把每一步写成 CSV 的一行。</translation>
    </message>
    <message>
        <source>Save the scene, at the step reached.</source>
        <translation>保存场景，停在已到达的那一步。</translation>
    </message>
    <message>
        <source>There is nothing to train on. Give a data file, or --dataset moons.</source>
        <translation>没有可供训练的数据。请给出数据文件，或使用 --dataset moons。</translation>
    </message>
    <message>
        <source>All training points are of one class, and a classifier needs two. Choose another column with --label.</source>
        <translation>训练样本都属于同一类，而分类器需要两类。请用 --label 另选一列。</translation>
    </message>
    <message>
        <source>--predictions needs the file of rows to predict: give --predict FILE too.</source>
        <translation>--predictions 需要待预测的文件：请同时给出 --predict FILE。</translation>
    </message>
    <message>
        <source>Only one file can come from standard input.</source>
        <translation>只能有一个文件来自标准输入。</translation>
    </message>
    <message>
        <source>Predict at this place: a value for each input, in the data&apos;s own units. May be repeated.</source>
        <translation>在此位置预测：每个输入一个值，使用数据本身的单位。可重复。</translation>
    </message>
    <message>
        <source>Predict each row of this file. Columns match by name.</source>
        <translation>预测此文件的每一行。各列按名称匹配。</translation>
    </message>
    <message>
        <source>Write the rows of --predict with their predictions beside them.</source>
        <translation>写出 --predict 的各行，并附上预测结果。</translation>
    </message>
    <message>
        <source>There are too few training points to learn from: %1.</source>
        <translation>训练样本太少，无法学习：只有 %1 个。</translation>
    </message>
</context>
<context>
    <name>UpdateTable</name>
    <message>
        <source>update</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The updates</source>
        <translation>迭代过程</translation>
    </message>
</context>
<context>
    <name>WeightsFigure</name>
    <message>
        <source>The weights after the update</source>
        <translation>更新后的权重</translation>
    </message>
    <message>
        <source>The weights before the update</source>
        <translation>更新前的权重</translation>
    </message>
</context>
<context>
    <name>WeightsPanel</name>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Start ✎</source>
        <translation>初值 ✎</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>上次改变量</translation>
    </message>
    <message>
        <source>A weight must be a number from −%1 to %1.</source>
        <translation>权重必须是 −%1 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>Type a weight</source>
        <translation>输入权重</translation>
    </message>
    <message>
        <source>Start from now</source>
        <translation>以当前为初值</translation>
    </message>
    <message>
        <source>Make the present weights the starting weights.</source>
        <translation>把当前权重设为初始权重。</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>随机初值</translation>
    </message>
    <message>
        <source>Forget the typed weights.</source>
        <translation>清除手动输入的权重。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>From the input %1</source>
        <translation>来自输入 %1</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>This archive is not an Excel workbook. Unpack it, or save it as .xlsx or CSV.</source>
        <translation>这个压缩包不是 Excel 工作簿。请先解压，或另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>工作簿已损坏或不完整。</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB.</source>
        <translation>工作簿解压后超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This is a binary Excel workbook (.xlsb). Save it as .xlsx or as CSV.</source>
        <translation>这是二进制 Excel 工作簿（.xlsb）。请另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Formulas have no saved values, as in column %1 of line %2, and so count as empty. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>有些公式没有保存计算结果（如第 %2 行第 %1 列），因此算作空白。请用电子表格软件打开工作簿并重新保存。</translation>
    </message>
</context>
<context>
    <name>Xls</name>
    <message>
        <source>This Office file is damaged, has a password, or is no workbook. Save it as a plain .xlsx or as CSV.</source>
        <translation>这个 Office 文件已损坏、设有密码或不是工作簿。请另存为普通的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Formulas in an .xls file count as empty cells. If it has any, save it as .xlsx.</source>
        <translation>.xls 文件中的公式算作空白单元格。如果含有公式，请另存为 .xlsx。</translation>
    </message>
</context>
<context>
    <name>halfplane::Arena</name>
    <message>
        <source>In the middle</source>
        <translation>中间的视图</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>坐标图</translation>
    </message>
</context>
<context>
    <name>halfplane::CardView</name>
    <message>
        <source>The mathematics of this step</source>
        <translation>本步的数学推导</translation>
    </message>
    <message>
        <source>Once the model has something to learn, each step is worked out here with your numbers.</source>
        <translation>有了训练样本之后，这里会用你的数据演算每一步。</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy the whole step as LaTeX</source>
        <translation>把整步复制为 LaTeX</translation>
    </message>
    <message>
        <source>Nothing is worked out here for now.</source>
        <translation>这里暂时不显示计算过程。</translation>
    </message>
    <message>
        <source>Fold the other phases</source>
        <translation>折叠其他阶段</translation>
    </message>
    <message>
        <source>Glossary…</source>
        <translation>术语表…</translation>
    </message>
</context>
<context>
    <name>halfplane::ChartPanel</name>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Chart of the run</source>
        <translation>训练过程曲线图</translation>
    </message>
    <message>
        <source>The progress of training is charted here.</source>
        <translation>这里会画出训练的进展。</translation>
    </message>
</context>
<context>
    <name>halfplane::ColumnPicker</name>
    <message>
        <source>Two columns: the exact picture</source>
        <translation>两列：精确的图像</translation>
    </message>
    <message>
        <source>The model learns from the two columns that are plotted, so the plot shows all that it does.</source>
        <translation>模型只用画出的两列学习，因此图中就是它的全貌。</translation>
    </message>
    <message>
        <source>The model learns from every column. The plot shows it along two, with the others held still.</source>
        <translation>模型用所有列学习。图中沿其中两列显示它，其余各列保持不变。</translation>
    </message>
    <message>
        <source>Across, x₁</source>
        <translation>横轴 x₁</translation>
    </message>
    <message>
        <source>Up, x₂</source>
        <translation>纵轴 x₂</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>All %1: a slice</source>
        <translation>全部 %1 列：切片</translation>
    </message>
    <message>
        <source>These %1: a slice</source>
        <translation>这 %1 列：切片</translation>
    </message>
    <message>
        <source>Plotted across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Plotted up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Classify names each point&apos;s class. Fit predicts a number, the target.</source>
        <translation>分类给出每个样本的类别。回归预测一个数值，即目标。</translation>
    </message>
    <message>
        <source>None: plot the target</source>
        <translation>无：纵轴为目标</translation>
    </message>
    <message>
        <source>One or two: the exact picture</source>
        <translation>一列或两列：精确的图形</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>halfplane::CompareBar</name>
    <message>
        <source>Ready-made</source>
        <translation>现成的对比</translation>
    </message>
    <message>
        <source>Keep step by epoch</source>
        <translation>按轮同步</translation>
    </message>
    <message>
        <source>Each network makes a pass over the points in one step, instead of one update.</source>
        <translation>每个网络一步遍历一轮样本，而不是只更新一次。</translation>
    </message>
    <message>
        <source>+ Pane</source>
        <translation>+ 窗格</translation>
    </message>
    <message>
        <source>Add a copy of the chosen pane, to change one thing in it.</source>
        <translation>复制选中的窗格，以便改动其中一项来对比。</translation>
    </message>
    <message>
        <source>Add a pane</source>
        <translation>添加窗格</translation>
    </message>
</context>
<context>
    <name>halfplane::Course</name>
    <message>
        <source>Keep the lesson&apos;s scene</source>
        <translation>保留课程的场景</translation>
    </message>
    <message>
        <source>Start the page again</source>
        <translation>重新开始本页</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>显示参考解法</translation>
    </message>
</context>
<context>
    <name>halfplane::DetailTabs</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>坐标图</translation>
    </message>
</context>
<context>
    <name>halfplane::ExportActions</name>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export a &amp;Grid of Steps…</source>
        <translation>导出多步图(&amp;G)…</translation>
    </message>
    <message>
        <source>Export an Ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>Export a &amp;Worked Solution…</source>
        <translation>导出解题过程(&amp;W)…</translation>
    </message>
    <message>
        <source>Quic&amp;k Export</source>
        <translation>快速导出(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Copy the Plot</source>
        <translation>复制坐标图(&amp;C)</translation>
    </message>
    <message>
        <source>Chart Data as CSV…</source>
        <translation>曲线图数据（CSV）…</translation>
    </message>
    <message>
        <source>Steps So Far as CSV…</source>
        <translation>到目前为止的各步（CSV）…</translation>
    </message>
    <message>
        <source>Model as JSON…</source>
        <translation>模型（JSON）…</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Another export is still at work.</source>
        <translation>另一项导出还在进行。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>There is not enough memory for this export.</source>
        <translation>内存不足，无法完成这次导出。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Predict a File&apos;s Rows…</source>
        <translation>预测文件中的各行…</translation>
    </message>
    <message>
        <source>Reading the rows</source>
        <translation>正在读取各行</translation>
    </message>
    <message>
        <source>Which encoding is this file in?</source>
        <translation>这个文件用的是哪种编码？</translation>
    </message>
    <message>
        <source>Read as Chinese (%1)</source>
        <translation>按中文（%1）读取</translation>
    </message>
    <message>
        <source>Read as Western (%1)</source>
        <translation>按西文（%1）读取</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>The predictions are those of the model at step %L1, which is still learning.</source>
        <translation>这些预测来自第 %L1 步的模型，它仍在学习中。</translation>
    </message>
    <message>
        <source>They use the threshold %1.</source>
        <translation>所用阈值为 %1。</translation>
    </message>
    <message>
        <source>Export &amp;Homework…</source>
        <translation>导出作业(&amp;H)…</translation>
    </message>
    <message>
        <source>Export a Lesson as S&amp;lides…</source>
        <translation>把课程导出为幻灯片(&amp;L)…</translation>
    </message>
    <message>
        <source>Which lesson? For one of your own, open it first.</source>
        <translation>导出哪一课？自己编写的课程请先打开。</translation>
    </message>
</context>
<context>
    <name>halfplane::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>多步图</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Automatic, or a list: 0, 1, 5-8, end</source>
        <translation>自动，或列出：0, 1, 5-8, end</translation>
    </message>
    <message>
        <source>Text of the title</source>
        <translation>标题文字</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>No background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Embed the scene</source>
        <translation>嵌入场景</translation>
    </message>
    <message>
        <source>The picture then reopens in Halfplane, and shares all its points.</source>
        <translation>这样图片就能在 Halfplane 中重新打开，其中的全部样本也会随图片一起分享出去。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>每英寸点数</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>PNG frames</source>
        <translation>PNG 序列帧</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The width and the height must be from %1 to %2 pixels.</source>
        <translation>宽度和高度必须在 %1 到 %2 像素之间。</translation>
    </message>
    <message>
        <source>The dots per inch must be from %1 to %2.</source>
        <translation>每英寸点数必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>List at most %1 steps, such as 0, 1, 5-8, end.</source>
        <translation>请列出不超过 %1 步，如 0, 1, 5-8, end。</translation>
    </message>
    <message>
        <source>The first page, as it is set in a PDF on A4</source>
        <translation>按 A4 排版的 PDF 的第一页</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, which is %L3 × %L4 cm in print</source>
        <translation>%1 × %2 像素，印刷尺寸为 %L3 × %L4 厘米</translation>
    </message>
    <message>
        <source>Which steps</source>
        <translation>选取哪些步</translation>
    </message>
    <message>
        <source>Only the short road, as in a textbook</source>
        <translation>只要教科书式的简明解法</translation>
    </message>
</context>
<context>
    <name>halfplane::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>All files (*);;Halfplane scenes (*.halfplane)</source>
        <translation>所有文件 (*);;Halfplane 场景 (*.halfplane)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Change the Co&amp;lumns…</source>
        <translation>重新选择列(&amp;L)…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;V)…</translation>
    </message>
    <message>
        <source>No unsaved work was left behind.</source>
        <translation>没有遗留的未保存工作。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Paste Points…</source>
        <translation>粘贴样本(&amp;P)…</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some cells in a spreadsheet first.</source>
        <translation>没有可粘贴的内容。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
        <source>Export the Po&amp;ints…</source>
        <translation>导出样本(&amp;I)…</translation>
    </message>
    <message>
        <source>Pasted points</source>
        <translation>粘贴的样本</translation>
    </message>
    <message>
        <source>This text holds no table of points. %1</source>
        <translation>这段文本中没有样本表。%1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>载入 %1</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Export the Points</source>
        <translation>导出样本</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 样本</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>供电子表格使用的 CSV</translation>
    </message>
    <message>
        <source>LIBSVM text</source>
        <translation>LIBSVM 文本</translation>
    </message>
    <message>
        <source>&amp;Test on a File…</source>
        <translation>用文件测试(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>halfplane::HeldInputs</name>
    <message>
        <source>All typical</source>
        <translation>全部取典型值</translation>
    </message>
    <message>
        <source>Back to each median, or commonest category.</source>
        <translation>恢复为各列的中位数或最常见的取值。</translation>
    </message>
    <message>
        <source>Find among %L1 columns</source>
        <translation>在 %L1 列中查找</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>查找列</translation>
    </message>
    <message>
        <source>Hold the other inputs at</source>
        <translation>其余输入固定为</translation>
    </message>
</context>
<context>
    <name>halfplane::HomeworkDialog</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目来源</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自动出题</translation>
    </message>
    <message>
        <source>From this scene</source>
        <translation>根据当前场景</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>多步图</translation>
    </message>
    <message>
        <source>Automatic, or a list: 1-3</source>
        <translation>自动，或列出步骤：1-3</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>套数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another seed gives other variants.</source>
        <translation>换一个随机种子，就得到另一批题目。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A file for each student</source>
        <translation>每位学生一个文件</translation>
    </message>
    <message>
        <source>Which steps</source>
        <translation>选取哪些步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Tick at least one kind of problem.</source>
        <translation>请至少勾选一种题型。</translation>
    </message>
    <message>
        <source>List at most %1 steps, such as 1-3.</source>
        <translation>最多列出 %1 步，如 1-3。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1.</source>
        <translation>随机种子应为 0 到 %1 的整数。</translation>
    </message>
    <message>
        <source>The first page. The key is saved beside the sheets, in a file of its own.</source>
        <translation>这是第一页。答案另存为一个文件，放在题目旁边。</translation>
    </message>
</context>
<context>
    <name>halfplane::ImportDialog</name>
    <message>
        <source>Load %1</source>
        <translation>载入 %1</translation>
    </message>
    <message>
        <source>COLUMNS</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>The model sees each coordinate less its mean, over its standard deviation. The axes keep the data&apos;s own units.</source>
        <translation>模型看到的是各坐标减去均值、再除以标准差后的值。坐标轴仍用数据本身的单位。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Chinese (%1)</source>
        <translation>中文（%1）</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>日文（%1）</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>韩文（%1）</translation>
    </message>
    <message>
        <source>Western (%1)</source>
        <translation>西文（%1）</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>中欧（%1）</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>西里尔文（%1）</translation>
    </message>
    <message>
        <source>Which encoding is this file in?</source>
        <translation>这个文件用的是哪种编码？</translation>
    </message>
    <message>
        <source>Excel on Chinese Windows saves CSV as GB18030. For a file from elsewhere, choose its encoding on the left. Then check that the names look right.</source>
        <translation>中文 Windows 上的 Excel 以 GB18030 保存 CSV。其他来源的文件，请在左侧选择编码。然后检查名称是否显示正常。</translation>
    </message>
    <message>
        <source>Show a skipped row</source>
        <translation>查看跳过的行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Load the points</source>
        <translation>载入样本</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个样本</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>已按“%1”读取。</translation>
    </message>
    <message>
        <source>Not read yet.</source>
        <translation>尚未读取。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Read as Chinese (%1)</source>
        <translation>按中文（%1）读取</translation>
    </message>
    <message>
        <source>Keep the spellings apart</source>
        <translation>区分不同写法</translation>
    </message>
    <message>
        <source>Merge the spellings</source>
        <translation>合并不同写法</translation>
    </message>
    <message>
        <source>%1 with %2 inputs</source>
        <translation>%1，%2 个输入</translation>
    </message>
    <message>
        <source>%1: %2 point</source>
        <translation>%1：%2 个样本</translation>
    </message>
    <message>
        <source>%1: %2 points</source>
        <translation>%1：%2 个样本</translation>
    </message>
</context>
<context>
    <name>halfplane::LessonActions</name>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation>退出课程(&amp;L)</translation>
    </message>
    <message>
        <source>Leave and &amp;Keep This Scene</source>
        <translation>退出并保留此场景(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Edit This Lesson…</source>
        <translation>编辑本课(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>Halfplane lessons (*.%1);;All files (*)</source>
        <translation>Halfplane 课程 (*.%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Write a Lesson…</source>
        <translation>编写课程(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Add This Scene as a Page…</source>
        <translation>把此场景添加为一页(&amp;A)…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save the Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Halfplane lessons</source>
        <translation>Halfplane 课程</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing?</source>
        <translation>要保存正在编写的课程吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Halfplane ended before the lesson that you were writing was saved. Restore it?</source>
        <translation>Halfplane 上次退出时，你正在编写的课程尚未保存。要恢复它吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>&amp;Forget My Progress…</source>
        <translation>清除学习进度(&amp;F)…</translation>
    </message>
    <message>
        <source>Forget the ticks and the answers of all lessons?</source>
        <translation>要清除所有课程的完成标记和作答记录吗？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>&amp;Start the Lesson Again</source>
        <translation>从头重学本课(&amp;S)</translation>
    </message>
</context>
<context>
    <name>halfplane::LessonCard</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Start the page again</source>
        <translation>重新开始本页</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave the lesson, and return to your own work</source>
        <translation>退出课程，回到你自己的工作</translation>
    </message>
    <message>
        <source>✓ DONE</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>YOUR TURN</source>
        <translation>动手做</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看示范</translation>
    </message>
    <message>
        <source>Show one way to do it.</source>
        <translation>示范一种做法。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Start the lesson again</source>
        <translation>从头重学本课</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>小结</translation>
    </message>
</context>
<context>
    <name>halfplane::LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation>文字的语言</translation>
    </message>
    <message>
        <source>One language is enough: students see the other where theirs is missing.</source>
        <translation>只写一种语言即可：缺少学生所用的语言时，会显示另一种。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Add the window&apos;s scene</source>
        <translation>添加窗口中的场景</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Replace its scene</source>
        <translation>替换本页场景</translation>
    </message>
    <message>
        <source>Give this page the scene, the step and the tab that the window shows now.</source>
        <translation>把窗口当前的场景、步数和标签页用于本页。</translation>
    </message>
    <message>
        <source>Show in the window</source>
        <translation>在窗口中显示</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 pages.</source>
        <translation>一个课程最多 %1 页。</translation>
    </message>
    <message>
        <source>Remove page %1 and its text?</source>
        <translation>要移除第 %1 页及其文字吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Write a Lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Recap…</source>
        <translation>小结…</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>What the lesson taught, shown after its last page</source>
        <translation>本课要点，在最后一页之后显示</translation>
    </message>
    <message>
        <source>The chapter that the lesson belongs to</source>
        <translation>本课所属的章</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>halfplane::LessonLayout</name>
    <message>
        <source>Answer the question first. The details would give it away.</source>
        <translation>请先回答问题，详情会透露答案。</translation>
    </message>
</context>
<context>
    <name>halfplane::MainWindow</name>
    <message>
        <source>&amp;Run</source>
        <translation>训练(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Details</source>
        <translation>显示或隐藏详情(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language / 语言</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>The points have changed a lot, so their scaling and the default γ were worked out afresh.</source>
        <translation>样本变化很大，已重新计算缩放和默认的 γ。</translation>
    </message>
    <message>
        <source>The points have changed a lot, so the default γ was worked out afresh.</source>
        <translation>样本变化很大，已重新计算默认的 γ。</translation>
    </message>
</context>
<context>
    <name>halfplane::ManualWindow</name>
    <message>
        <source>Back to the last page</source>
        <translation>返回上一页</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>没有找到，请用英文搜索。</translation>
    </message>
</context>
<context>
    <name>halfplane::MapPanel</name>
    <message>
        <source>Accuracy map</source>
        <translation>精度图</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Fill the map</source>
        <translation>计算精度图</translation>
    </message>
    <message>
        <source>%1 of %2 cells</source>
        <translation>%1/%2 格</translation>
    </message>
    <message>
        <source>Click a cell to use its values.</source>
        <translation>单击一格即可采用它的参数。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>采用 %1</translation>
    </message>
</context>
<context>
    <name>halfplane::ModelPanel</name>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Set this model&apos;s options back to what they were at the start.</source>
        <translation>把这个模型的选项恢复为最初的值。</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same random choices, and so the same run.</source>
        <translation>种子相同，随机选择就相同，训练过程也就相同。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>重置：%1</translation>
    </message>
    <message>
        <source>%1: set by hand</source>
        <translation>%1：已手动设定</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
</context>
<context>
    <name>halfplane::NumberControl</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
</context>
<context>
    <name>halfplane::PageForm</name>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Part of the page</source>
        <translation>页面的组成部分</translation>
    </message>
    <message>
        <source>PREVIEW</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The page&apos;s title</source>
        <translation>本页标题</translation>
    </message>
    <message>
        <source>The page&apos;s text</source>
        <translation>本页正文</translation>
    </message>
    <message>
        <source>Put formulas in TeX between dollar signs: $\alpha_i \ge 0$. One on a line of its own is centred.</source>
        <translation>公式用 TeX 写在两个美元符号之间：$\alpha_i \ge 0$。独占一行的公式会居中。</translation>
    </message>
    <message>
        <source>Done when every training point is right</source>
        <translation>所有训练样本都分对即完成</translation>
    </message>
    <message>
        <source>Done when 90% of held-out points are right</source>
        <translation>留出样本分对 90% 即完成</translation>
    </message>
    <message>
        <source>Done when the run is at its end</source>
        <translation>训练走到最后一步即完成</translation>
    </message>
    <message>
        <source>Done when training has converged</source>
        <translation>训练收敛即完成</translation>
    </message>
    <message>
        <source>Done when the classes prove not separable</source>
        <translation>证明线性不可分即完成</translation>
    </message>
    <message>
        <source>Done as the lesson&apos;s file says</source>
        <translation>按课程文件中的条件判定</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Offer a solution</source>
        <translation>提供参考解法</translation>
    </message>
    <message>
        <source>What the window shows when you tick this becomes the solution.</source>
        <translation>勾选时窗口中显示的状态就是参考解法。</translation>
    </message>
    <message>
        <source>Something for students to do</source>
        <translation>让学生做的事</translation>
    </message>
    <message>
        <source>What to say once it is done</source>
        <translation>完成后要说的话</translation>
    </message>
    <message>
        <source>Done when R² reaches 0.9</source>
        <translation>R² 达到 0.9 即完成</translation>
    </message>
    <message>
        <source>Done when R² reaches 0.9 on held-out points</source>
        <translation>留出样本上的 R² 达到 0.9 即完成</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示内容</translation>
    </message>
</context>
<context>
    <name>halfplane::PairsPopup</name>
    <message>
        <source>Change the inputs</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>Click a pair to make it the plot&apos;s axes.</source>
        <translation>单击一对列，将其用作图的坐标轴。</translation>
    </message>
    <message>
        <source>Click a pair to learn from those two columns.</source>
        <translation>单击一对列，改用这两列来学习。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>halfplane::Panes</name>
    <message>
        <source>Change or remove this pane</source>
        <translation>更改或移除这个窗格</translation>
    </message>
    <message>
        <source>Choose a pane</source>
        <translation>选择窗格</translation>
    </message>
    <message>
        <source>Remove this pane</source>
        <translation>移除这个窗格</translation>
    </message>
    <message>
        <source>%1
Click to set this one up and follow its steps.</source>
        <translation>%1
单击可设置这个窗格，并跟踪它的每一步。</translation>
    </message>
    <message>
        <source>No steps</source>
        <translation>没有迭代</translation>
    </message>
    <message>
        <source>No steps · click the title to see why</source>
        <translation>没有迭代 · 单击标题查看原因</translation>
    </message>
</context>
<context>
    <name>halfplane::PenBar</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last mark (U)</source>
        <translation>撤销上一笔 (U)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Wipe this page&apos;s marks (W)</source>
        <translation>擦除本页的笔迹 (W)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the screen with its marks</source>
        <translation>保存带笔迹的画面</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Draw on the screen (P)</source>
        <translation>在屏幕上书写 (P)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>halfplane::PlaneControls</name>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>The plot is a flat slice through the space of all inputs. Along w, a linear model&apos;s margin is exact.</source>
        <translation>图是整个输入空间的一个平面切片。沿 w 方向看，线性模型的间隔是精确的。</translation>
    </message>
    <message>
        <source>Two inputs</source>
        <translation>两个输入</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Along w</source>
        <translation>沿 w 方向</translation>
    </message>
    <message>
        <source>Input across</source>
        <translation>横轴输入</translation>
    </message>
    <message>
        <source>Input up</source>
        <translation>纵轴输入</translation>
    </message>
    <message>
        <source>Other inputs</source>
        <translation>其余输入</translation>
    </message>
    <message>
        <source>Where the slice holds the inputs that it does not show. Through the selected point, it follows each point that you click.</source>
        <translation>切片把未显示的输入固定在何处。选择“经过所选样本”后，切片会跟随你单击的样本。</translation>
    </message>
    <message>
        <source>Others typical</source>
        <translation>其余取典型值</translation>
    </message>
    <message>
        <source>Others by sliders…</source>
        <translation>其余用滑块设定…</translation>
    </message>
    <message>
        <source>Through selected point</source>
        <translation>经过所选样本</translation>
    </message>
    <message>
        <source>Crossed points are wrong. Fainter ones are farther from the slice, and a disc shows the region that a point is really in.</source>
        <translation>打叉的样本被误分类。越淡的样本离切片越远；圆形底色表示样本实际所在的区域。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Through the mean</source>
        <translation>经过均值</translation>
    </message>
    <message>
        <source>Change the axes</source>
        <translation>更改坐标轴</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>halfplane::PlotWidget</name>
    <message>
        <source>Plot</source>
        <translation>坐标图</translation>
    </message>
    <message>
        <source>Point %1 %2</source>
        <translation>样本 %1 %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1   %2 = %3 → %4</source>
        <translation>%1   %2 = %3 → %4</translation>
    </message>
    <message>
        <source>Move the starting line</source>
        <translation>移动初始直线</translation>
    </message>
    <message>
        <source>Point %1 itself</source>
        <translation>样本 %1 本身</translation>
    </message>
    <message>
        <source>On the slice at %1</source>
        <translation>切片上 %1 处</translation>
    </message>
    <message>
        <source>%1   %2 = %3</source>
        <translation>%1   %2 = %3</translation>
    </message>
    <message>
        <source>%1, residual %2</source>
        <translation>%1，残差 %2</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>区域外</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>区域内</translation>
    </message>
</context>
<context>
    <name>halfplane::PointsModel</name>
    <message>
        <source>The point&apos;s number</source>
        <translation>样本的编号</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class that the point belongs to</source>
        <translation>样本所属的类别</translation>
    </message>
    <message>
        <source>Pred.</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>The class that the model predicts</source>
        <translation>模型预测的类别</translation>
    </message>
    <message>
        <source>Point %1 at (%2, %3): %4</source>
        <translation>样本 %1，位于 (%2, %3)：%4</translation>
    </message>
    <message>
        <source>Misclassified as %1</source>
        <translation>被误分为“%1”</translation>
    </message>
    <message>
        <source>Held out for testing</source>
        <translation>留出用于测试</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The points changed meanwhile, so nothing was edited.</source>
        <translation>样本在此期间已有变动，所以未作修改。</translation>
    </message>
    <message>
        <source>Edit point %1</source>
        <translation>编辑样本 %1</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>（未知）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Point %1: %2</source>
        <translation>样本 %1：%2</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>区域内</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>区域外</translation>
    </message>
    <message>
        <source>The target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>What the model predicts, in the target&apos;s own units</source>
        <translation>模型的预测值，单位与目标相同</translation>
    </message>
    <message>
        <source>Resid.</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>The residual: the target less the prediction</source>
        <translation>残差：目标值减去预测值</translation>
    </message>
    <message>
        <source>Whether the point lies inside the region that the model has learnt</source>
        <translation>样本是否位于模型学得的区域之内</translation>
    </message>
</context>
<context>
    <name>halfplane::PointsPanel</name>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>How many points a built-in data set has.</source>
        <translation>内置数据集的样本数。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Held out for testing</source>
        <translation>留出用于测试</translation>
    </message>
    <message>
        <source>The model sees each coordinate less its mean, over its standard deviation. The axes keep the data&apos;s units.</source>
        <translation>模型看到的是各坐标减去均值、再除以标准差后的值。坐标轴仍用数据本身的单位。</translation>
    </message>
    <message>
        <source>Clear the points</source>
        <translation>清空样本</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove all points, to draw your own.</source>
        <translation>删除所有样本，以便自己绘制。</translation>
    </message>
    <message>
        <source>POINTS</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>The model sees
%1 and
%2</source>
        <translation>模型的输入是
%1 和
%2</translation>
    </message>
    <message>
        <source>Open my data…</source>
        <translation>打开我的数据…</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, MATLAB, ARFF or LIBSVM. You can also drop a file, or paste cells.</source>
        <translation>CSV、Excel、JSON、MATLAB、ARFF 或 LIBSVM。也可以拖入文件，或粘贴单元格。</translation>
    </message>
    <message>
        <source>Choose the columns that the model learns from, and see how they are coded.</source>
        <translation>选择模型用来学习的列，并查看它们如何编码。</translation>
    </message>
    <message>
        <source>The rows of a test file are all held out. Its columns are matched by name.</source>
        <translation>测试文件的所有行都留出。它的各列按名称对应。</translation>
    </message>
    <message>
        <source>Remove the test file</source>
        <translation>移除测试文件</translation>
    </message>
    <message>
        <source>Inputs: all %1 columns…</source>
        <translation>输入：全部 %1 列…</translation>
    </message>
    <message>
        <source>Inputs: %1 of %2 columns…</source>
        <translation>输入：%2 列中的 %1 列…</translation>
    </message>
    <message>
        <source>Remove test file</source>
        <translation>移除测试文件</translation>
    </message>
    <message>
        <source>Test on a file…</source>
        <translation>用文件测试…</translation>
    </message>
    <message>
        <source>The model sees
%1</source>
        <translation>模型的输入是
%1</translation>
    </message>
    <message>
        <source>The model sees
%1,
and %2 more scaled likewise.</source>
        <translation>模型的输入是
%1，
其余 %2 个同样缩放。</translation>
    </message>
    <message>
        <source>Categories stay 0 or 1.</source>
        <translation>离散属性仍为 0 或 1。</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>The standard deviation of the jitter added to each coordinate, or to the target.</source>
        <translation>加到每个坐标或目标值上的随机扰动的标准差。</translation>
    </message>
    <message>
        <source>This share of the points, and of each class, is drawn hollow, and the model never learns from it.</source>
        <translation>全部样本及每一类中都按此比例留出，画成空心，模型从不用它们学习。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Learn each point&apos;s class.</source>
        <translation>学习每个样本的类别。</translation>
    </message>
    <message>
        <source>Regression: learn a number for each point, its target.</source>
        <translation>回归：为每个样本学习一个数值，即它的目标值。</translation>
    </message>
    <message>
        <source>With all eight attributes</source>
        <translation>使用全部八个属性</translation>
    </message>
    <message>
        <source>It fits %1.</source>
        <translation>拟合的是 %1。</translation>
    </message>
    <message>
        <source>Target: %1…</source>
        <translation>目标：%1…</translation>
    </message>
    <message>
        <source>More tools and data</source>
        <translation>更多工具和数据</translation>
    </message>
</context>
<context>
    <name>halfplane::PointsTable</name>
    <message>
        <source>Points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Click the plot to add points.</source>
        <translation>在坐标图上单击即可添加样本。</translation>
    </message>
    <message>
        <source>Red: misclassified. Hollow: held out. Double-click to edit.</source>
        <translation>红色：误分类。空心：留出。双击可编辑。</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>删除样本</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>删除样本</translation>
    </message>
    <message>
        <source>Grey: held out. Double-click to edit.</source>
        <translation>灰色：留出样本。双击可编辑。</translation>
    </message>
</context>
<context>
    <name>halfplane::Practice</name>
    <message>
        <source>Pra&amp;ctice</source>
        <translation>练习(&amp;C)</translation>
    </message>
    <message>
        <source>Work the Next Step b&amp;y Hand</source>
        <translation>手算下一步(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>halfplane::PracticePage</name>
    <message>
        <source>My own scene</source>
        <translation>我的场景</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Number of the problem</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Back to your own scene, as you left it (Esc)</source>
        <translation>回到你自己的场景，一切保持原样（Esc）</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The same number gives the same problem, on any computer.</source>
        <translation>在任何电脑上，同一个题号都对应同一道题。</translation>
    </message>
    <message>
        <source>The plot of the problem</source>
        <translation>题目的图</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>一次答对：%1 / %2</translation>
    </message>
    <message>
        <source>Worked out for you</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>The steps before it</source>
        <translation>前面各步</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>已求出</translation>
    </message>
</context>
<context>
    <name>halfplane::PresentMode</name>
    <message>
        <source>&amp;Start or Leave</source>
        <translation>开始或退出(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Backward</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Sp&amp;otlight</source>
        <translation>聚光灯(&amp;O)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>Page Down and Page Up step, D shows the details, O is a spotlight, and Esc leaves.</source>
        <translation>Page Down 和 Page Up 前进或后退，D 显示详情，O 打开聚光灯，Esc 退出。</translation>
    </message>
    <message>
        <source>The spotlight is on. O turns it off.</source>
        <translation>聚光灯已打开，按 O 关闭。</translation>
    </message>
    <message>
        <source>Put Down the Pen, or Leave</source>
        <translation>放下画笔或退出</translation>
    </message>
</context>
<context>
    <name>halfplane::QuestionBox</name>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看解答</translation>
    </message>
    <message>
        <source>See how this one is worked out, and go on.</source>
        <translation>查看这一问的计算过程，然后继续。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try.</source>
        <translation>共 %2 问，一次答对 %1 问。</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 问，共 %2 问</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>不对。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请再试一次。</translation>
    </message>
    <message>
        <source>Type the point&apos;s number, or click it on the plot.</source>
        <translation>输入样本的编号，或在图上单击它。</translation>
    </message>
    <message>
        <source>A number to %1 significant digits, or an expression such as 1/(1+e^-0.5).</source>
        <translation>输入一个数（%1 位有效数字），或 1/(1+e^-0.5) 这样的算式。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The list above has problems that are ready to be worked.</source>
        <translation>可以在上方的列表中选择现成的题目。</translation>
    </message>
</context>
<context>
    <name>halfplane::RecoveryFile</name>
    <message>
        <source>Cannot write in “%1”.</source>
        <translation>无法在“%1”中写入。</translation>
    </message>
</context>
<context>
    <name>halfplane::ResumeBar</name>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Go on where you left off?</source>
        <translation>要从上次停下的地方继续吗？</translation>
    </message>
    <message>
        <source>Resume “%1” (%2)</source>
        <translation>继续“%1”（%2）</translation>
    </message>
    <message>
        <source>Resume the lesson “%1”, page %2</source>
        <translation>继续课程“%1”第 %2 页</translation>
    </message>
</context>
<context>
    <name>halfplane::RocWidget</name>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
</context>
<context>
    <name>halfplane::SharedLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>halfplane::Stage</name>
    <message>
        <source>Show all points (F). The wheel zooms, and Ctrl-drag pans.</source>
        <translation>显示全部样本（F）。滚轮可缩放，Ctrl+拖动可平移。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Point with the &amp;Keyboard</source>
        <translation>使用键盘指针(&amp;K)</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>See the columns two by two, and pick a pair for the plot.</source>
        <translation>两两查看各列，并为图选择一对。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show &amp;All Points</source>
        <translation>显示全部样本(&amp;A)</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Keep or Remove a &amp;Ghost</source>
        <translation>留下或清除虚影(&amp;G)</translation>
    </message>
    <message>
        <source>Remove the ghost</source>
        <translation>清除虚影</translation>
    </message>
    <message>
        <source>Keep as a ghost</source>
        <translation>留作虚影</translation>
    </message>
    <message>
        <source>Keep as a ghost, to compare with</source>
        <translation>留作虚影以便对比</translation>
    </message>
</context>
<context>
    <name>halfplane::StepPanel</name>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>文字说明</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>Level of mathematics</source>
        <translation>讲解的深度</translation>
    </message>
    <message>
        <source>What happens, without symbols</source>
        <translation>不用符号，说明发生了什么</translation>
    </message>
    <message>
        <source>The textbook&apos;s equations, with this step&apos;s numbers</source>
        <translation>教材中的公式，代入这一步的数值</translation>
    </message>
    <message>
        <source>The equations, and where they come from</source>
        <translation>公式，以及它们的由来</translation>
    </message>
    <message>
        <source>Enlarge the network</source>
        <translation>放大网络图</translation>
    </message>
</context>
<context>
    <name>halfplane::Thumbnails</name>
    <message>
        <source>%1. Click again for another sample.</source>
        <translation>%1。再次单击可重新抽样。</translation>
    </message>
    <message>
        <source>%1. Click again for %2, with all eight attributes.</source>
        <translation>%1。再次单击可得到含全部八个属性的%2。</translation>
    </message>
</context>
<context>
    <name>halfplane::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>halfplane::Transport</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>单步 ›</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finish »</source>
        <translation>完成 »</translation>
    </message>
    <message>
        <source>How fast Play goes ( [ and ] ), and how far a step goes</source>
        <translation>播放的快慢（ [ 和 ] ），以及一步走多远</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Step by phase</source>
        <translation>每步一个阶段</translation>
    </message>
    <message>
        <source>Step by update</source>
        <translation>每步一次更新</translation>
    </message>
    <message>
        <source>Step by epoch</source>
        <translation>每步一轮</translation>
    </message>
    <message>
        <source>❚❚  Pause</source>
        <translation>❚❚  暂停</translation>
    </message>
    <message>
        <source>▶  Play</source>
        <translation>▶  播放</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>1 phase/s</source>
        <translation>1 阶段/秒</translation>
    </message>
    <message>
        <source>%L1 phases/s</source>
        <translation>%L1 阶段/秒</translation>
    </message>
    <message>
        <source>1 epoch/s</source>
        <translation>1 轮/秒</translation>
    </message>
    <message>
        <source>%L1 epochs/s</source>
        <translation>%L1 轮/秒</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 步/秒</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 步/秒</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Slowly at first, then faster</source>
        <translation>先慢后快</translation>
    </message>
</context>
<context>
    <name>halfplane::ViewPages</name>
    <message>
        <source>This step</source>
        <translation>本步</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>曲线图</translation>
    </message>
</context>
<context>
    <name>halfplane::ViewTabs</name>
    <message>
        <source>More views</source>
        <translation>更多视图</translation>
    </message>
    <message>
        <source>Side by side: show this view beside the plot.</source>
        <translation>并排：把这个视图放在坐标图旁边。</translation>
    </message>
    <message>
        <source>Enlarge: swap this view with the one in the middle.</source>
        <translation>放大：把这个视图与中间的视图对调。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
</context>
<context>
    <name>halfplane::Welcome</name>
    <message>
        <source>See a machine learn</source>
        <translation>看机器如何学习</translation>
    </message>
    <message>
        <source>Draw your own points</source>
        <translation>自己画样本</translation>
    </message>
    <message>
        <source>Start from an empty plot.</source>
        <translation>从一张空白的图开始。</translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <translation>观看学习过程</translation>
    </message>
    <message>
        <source>From the start, step by step.</source>
        <translation>从头开始，一步一步看。</translation>
    </message>
    <message>
        <source>Take lesson 1</source>
        <translation>学习第 1 课</translation>
    </message>
    <message>
        <source>A few minutes, with questions.</source>
        <translation>只需几分钟，边学边答题。</translation>
    </message>
    <message>
        <source>Show how it works ›</source>
        <translation>看看其中的原理 ›</translation>
    </message>
    <message>
        <source>Each step in words and in formulas, and the model&apos;s insides (D)</source>
        <translation>每一步的文字说明和公式，以及模型的内部结构（D）</translation>
    </message>
    <message>
        <source>Click the plot to place points, and the model draws a curve through them.</source>
        <translation>在图上单击放置样本，模型会拟合出一条曲线。</translation>
    </message>
    <message>
        <source>The model learns to predict a number: drag any point, and its prediction follows.</source>
        <translation>模型学习预测一个数值：拖动任意一个样本，预测就会随之改变。</translation>
    </message>
    <message>
        <source>The bold line is where the model divides the classes: drag any point, and the line follows.</source>
        <translation>粗线是模型划分类别的边界：拖动任意一个样本，边界就会随之改变。</translation>
    </message>
    <message>
        <source>Click the plot to place points of one class, and right-click to place the other.</source>
        <translation>在图上单击放置一类样本，右键单击放置另一类。</translation>
    </message>
</context>
<context>
    <name>halfplane::WorkKeeper</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1[*] — Halfplane</source>
        <translation>%1[*] — Halfplane</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Save the Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Halfplane scenes</source>
        <translation>Halfplane 场景</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No copy of your unsaved work can be kept in case of a crash. %1</source>
        <translation>无法为未保存的工作留下备份，程序崩溃时将不能恢复。%1</translation>
    </message>
    <message>
        <source>Halfplane ended before “%1” was saved. Restore it?</source>
        <translation>Halfplane 上次退出时，“%1”尚未保存。要恢复它吗？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
</context>
<context>
    <name>halfplane::Workspace</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>&amp;Delete the Selected Point</source>
        <translation>删除选中的样本(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lear the Points</source>
        <translation>清空样本(&amp;L)</translation>
    </message>
    <message>
        <source>Na&amp;mes…</source>
        <translation>名称(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next Class</source>
        <translation>下一个类别(&amp;N)</translation>
    </message>
    <message>
        <source>Delete a point</source>
        <translation>删除样本</translation>
    </message>
    <message>
        <source>It tells classes apart, and cannot fit a number.</source>
        <translation>它只能分类，不能拟合数值。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Each step in words and in formulas, and the model&apos;s insides (D)</source>
        <translation>每一步的文字说明和公式，以及模型的内部结构（D）</translation>
    </message>
</context>
</TS>
