// The words of what leaves the page: pictures, links, snippets and files.

import { type Lang, type Phrase, say } from "../../language.ts";

const SHARE_WORDS = {
  subject: ["图的内容", "What the picture shows"],
  step: ["这一步", "This step"],
  ladder: ["全部步骤", "All rows"],
  routes: ["全部路线", "All routes"],
  steps: ["全部步骤", "All steps"],
  tree: ["整棵递归树", "Whole tree"],
  gif: ["GIF 动图", "Animated GIF"],
  preview: ["预览", "Preview"],
  drawing: ["正在生成图片", "Making the picture"],
  gifOf: ["第 {0} 步到第 {1} 步的动图", "Steps {0} to {1}, animated"],
  caption: ["带说明文字", "Caption"],
  white: ["白色背景", "On white"],
  scale: ["PNG 的倍数", "PNG scale"],
  firstStep: ["起始步", "From step"],
  lastStep: ["结束步", "To step"],
  save: ["保存 {0}", "Save {0}"],
  copyImage: ["复制图片", "Copy image"],
  copied: ["已复制", "Copied"],
  retry: ["再试一次", "Try again"],
  copyRefused: [
    "浏览器不允许复制图片。请在上面的图上点右键或长按来复制，也可以先保存。",
    "The browser would not copy it. Right-click or long-press the picture above, or save it.",
  ],
  longPress: ["长按上面的图片，就能保存或发给朋友。", "Long-press the picture above to save it or send it."],
  notInWeChat: [
    "微信里不能下载文件。请点右上角的“…”，选择在浏览器中打开。",
    "WeChat cannot download a file. Tap … at the top right, and open the page in a browser.",
  ],
  svgOnly: [
    "这张图太大（{0} × {1} 像素），没法预览，也做不成 PNG，只能保存为 SVG。",
    "At {0} × {1} pixels this is too large for a preview or a PNG. It can be saved as SVG.",
  ],
  smallerScale: ["图很大，只能做到 {0}×。", "It is large, so {0}× is the most."],
  frames: ["{0} 帧", "{0} frames"],
  partOfRun: ["全程共 {0} 步，这里是其中一段。", "This is part of a run of {0} steps."],
  cutShort: [
    "一张 GIF 最大 {0} MB，所以只画到第 {1} 步。",
    "A GIF holds at most {0} MB, so this one ends at step {1}.",
  ],
  tooManyFrames: [
    "一张 GIF 最多 {0} 帧，每步至少一帧，这一段却有 {1} 步。请选短一些的一段。",
    "A GIF holds at most {0} frames, and this range has {1} steps. Choose a shorter one.",
  ],
  badRange: [
    "“{0}”应为 0 到 {1} 之间的整数，现在却是“{2}”。",
    '{0}: expected a whole number from 0 to {1}, found "{2}".',
  ],
  cannotDraw: ["画不出来：{0}", "It cannot be drawn: {0}"],
  backward: ["起始步不能大于结束步。", "The first step must not come after the last."],

  link: ["链接", "Link"],
  code: ["二维码", "QR code"],
  codeOfLink: ["这个链接的二维码", "The link as a QR code"],
  withoutKey: ["这个链接是给学生的，打开时不显示答案。", "This link is for pupils: it opens without the key."],
  onDisk: [
    "这个链接指向你电脑上的文件，别人打不开，所以也没有二维码。要发给全班，请先把本站放到学校的网站上，或者改发图片。",
    "This link is to a file on your computer, so nobody else can open it, and it has no QR code. For a class, put qipan on a web site, or send a picture.",
  ],
  onLoopback: [
    "这个地址只在你这台电脑上有效，别人打不开。要发给全班，请先把整个文件夹放到学校的网站上。",
    "This address works only on your computer, so nobody else can open it. For a class, put qipan on a web site.",
  ],
  tooLongForCode: [
    "链接有 {0} 个字符，超过 {1} 个，二维码就密得扫不出来了。请直接发链接。",
    "The link has {0} characters, and a QR code of over {1} is too fine to scan. Send the link itself.",
  ],
  html: ["嵌入网页（HTML）", "HTML for a web page"],
  element: ["用脚本嵌入", "With the script"],
  iframe: ["用 iframe 嵌入", "As an iframe"],
  scriptBeside: ["请把 qipan.js 和你的网页放在一起。", "Put qipan.js beside your page."],

  homework: ["测试数据", "Tests"],
  homeworkNote: [
    "布置作业用：最多 {0} 组测试数据（01.in、01.out……）、题面和一份 C++ 标程，可以导入学校的评测系统；洛谷只收数据。数据是本站准备的，不是原评测系统的。",
    "For homework: up to {0} tests (01.in, 01.out…), the statement and a model solution in C++, for a school's own judge; 洛谷 takes the data alone. The tests are qipan's, not the judge's own.",
  ],
  allTests: ["要全部数据，不限 {0} 组", "All the tests, not just {0}"],
  downloadData: ["只下载数据", "Download the data alone"],
  downloadTests: ["下载测试数据（zip）", "Download the tests (zip)"],

  offline: ["下载离线版（zip，{0} MB）", "Download for use offline (zip, {0} MB)"],
  offlineNote: ["解压后双击 index.html，不用联网。", "Unpack it, and double-click index.html."],
} as const satisfies Record<string, Phrase>;

export type ShareWord = keyof typeof SHARE_WORDS;

type Value = string | number | bigint;

export function shareWords(lang: Lang): (word: ShareWord, ...values: Value[]) => string {
  return (word, ...values) => say(lang, SHARE_WORDS[word], ...values);
}
