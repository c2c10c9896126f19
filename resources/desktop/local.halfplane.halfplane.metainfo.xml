<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is a reversed domain name, and "local" stands where the project has none. -->
  <id>local.halfplane.halfplane</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Halfplane</name>
  <summary>Watch a perceptron, BP and RBF networks and an SVM learn from your points</summary>
  <summary xml:lang="zh_CN">观察感知机、BP 网络、RBF 网络和支持向量机如何从你的样本中学习</summary>
  <description>
    <p>Place points in the plane, and watch four models learn from them one update at a time, with the textbook's equations filled in with your own numbers.</p>
    <p xml:lang="zh_CN">在平面上放置样本点，观看三种分类器一步一步地学习；每一步的公式都代入你自己的数据。</p>
    <p>Halfplane has lessons and an editor for your own. It reads CSV, xlsx, LIBSVM, ARFF and Orange files, and exports figures, animations and worked solutions.</p>
    <p xml:lang="zh_CN">Halfplane 内置课程，也可以自己编写。它可以打开 CSV、xlsx、LIBSVM、ARFF 和 Orange 文件，导出图形、动画和完整的解题过程。</p>
  </description>
  <launchable type="desktop-id">halfplane.desktop</launchable>
  <provides>
    <binary>halfplane</binary>
    <mediatype>application/x-halfplane</mediatype>
    <mediatype>application/x-halfplane-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
