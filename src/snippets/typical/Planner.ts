import type { Instances } from "../../model/exampleUsage";
import { childNodes, rootNodes, type FieldNode } from "../../model/fieldTree";
import { admits } from "../../model/rules/brokenRules";
import { providerSets, valuesOf } from "../../model/rules/nodeFacts";
import { objectsIn } from "../../model/typeGraph";
import { isRequiredIn, type Field, type Scalar } from "../../model/types";
import { snakeWords } from "../../model/words/nameForms";
import type { Choice } from "../values/chooseValues";
import { isPlace, isSecretInput, isSettable, isSwitch, knownDefault } from "../values/fieldKinds";
import { harmfulSetting, isHarmful } from "../values/harm";
import {
  mentions,
  saysHasDefault,
  saysProviderHasIt,
  saysRequired,
  saysRequiredIf,
} from "../values/readDocs";
import { pickOf, type PickedField } from "../values/resolvePaths";
import { companionOf, instancesWith, misfitsAmong } from "./companions";
import { among, ENOUGH, narrowed, type Examples } from "./Examples";
import { isDecoration, plainestExample } from "./plainestExample";

// Examples are the provider's tests, which set whatever they can. So a program follows one of them,
// the plainest, and only ever takes away from it:
//
//   the example   name, zone, labels, deletionProtection: false, nic: { network, accessConfigs: [{}] }
//   Typical       name, zone,                                    nic: { network }
//
// A field that most other examples leave out is not needed. Nor is a field that has a default, or a flag,
// a choice or an empty block, unless something else in the program calls for it.

export interface Plan {
  /** The optional fields to add, and the values that switches must have. */
  picks: PickedField[];
  /** For each field, the instance whose value it takes. */
  followed: Map<string, number>;
}

/** The fields of one block, with the instances that are like it. */
interface Level {
  nodes: FieldNode[];
  pool: Instances;
  /** Every instance that has the block. */
  wider: Instances;
  /** The instance of the pool that the program follows. */
  model: number | undefined;
  /** The user ticked this block or one around it, and so wants the feature that it configures. */
  isOpened: boolean;
}

/** The most fields and levels that are guessed for a ticked block with no example. */
const MAX_GUESSED = { fields: 4, levels: 3 };

/** Names of fields that give a size or a count. */
const AMOUNT = /count|size|storage|capacity|nodes|instances/i;

/** Whether a field is named after a value, as `extendedS3Configuration` is after `extended_s3`. */
function isNamedAfter({ name }: Field, value: Scalar): boolean {
  return `_${snakeWords(name)}_`.includes(`_${String(value).toLowerCase()}_`);
}

export class Planner {
  private readonly followed = new Map<string, number>();
  private readonly examples: Examples;
  private readonly asked: PickedField[];
  /** The values of the program's choices: the user's, or else the model's for a required one. */
  private decided: PickedField[] = [];

  constructor(
    private readonly choice: Choice,
    private readonly isTypical: boolean,
    private readonly barred: ReadonlySet<string>,
  ) {
    this.examples = choice.examples;
    this.asked = choice.picks.filter(({ isAsked }) => isAsked);
  }

  plan(): Plan {
    const { examples } = this;
    const top = this.topLevel();
    const given = this.asked.filter(({ values }) => values);
    const ofModel = top.nodes
      .filter((node) => this.isRequired(node) && !given.some(({ path }) => path === node.path))
      .map((node) => pickOf(node, examples.valueIn(top.model, node)?.value));
    this.decided = [...given, ...ofModel].filter(({ node }) => examples.kindOf(node) === "choice");
    return { picks: this.picksOf(top), followed: this.followed };
  }

  /** The member's own examples, unless all of them show a variant, as of a load balancer's `type`. */
  private basicInstances(nodes: FieldNode[]): Instances {
    const { examples } = this;
    const ofDefault = nodes.flatMap((node) => {
      const fallback = knownDefault(node);
      if (fallback === undefined || examples.kindOf(node) !== "choice") return [];
      const isVariant =
        examples.share(examples.own, node) === 1 &&
        examples.share(examples.own, node, fallback) === 0;
      return isVariant ? [examples.setting(node, fallback)] : [];
    });
    return ofDefault.find(({ length }) => length >= ENOUGH) ?? examples.own;
  }

  /**
   * The top level follows the plainest example, or another where a given value contradicts that.
   */
  private topLevel(): Level {
    const { examples } = this;
    const nodes = rootNodes(this.choice.member, "input");
    const basic = this.basicInstances(nodes);
    const usual = plainestExample(nodes, basic, examples);
    const contradicted = this.asked
      .filter((pick) => examples.sets(usual, pick))
      .map((pick) => instancesWith(pick, examples))
      .filter((instances) => !instances.includes(usual ?? -1));
    const pool = narrowed(examples.all, [...contradicted, basic]);
    const model = contradicted.length > 0 ? plainestExample(nodes, pool, examples) : usual;
    return { nodes, pool, wider: examples.all, model, isOpened: false };
  }

  private levelIn(block: FieldNode, outer: Level): Level {
    const { examples } = this;
    const [nodes, wider] = [childNodes(block, this.choice.types), examples.setting(block)];
    const isAsked = this.asked.some(({ path }) => path === block.path);
    const isOpened = isAsked || outer.isOpened;
    if (examples.sets(outer.model, block))
      return { nodes, wider, pool: among(wider, outer.pool), model: outer.model, isOpened };
    const beneath = this.asked.filter(({ lineage }) => lineage.has(block.path));
    const filled = nodes.flatMap((node) => examples.setting(node));
    const pool = narrowed(wider, [
      ...beneath.map((pick) => instancesWith(pick, examples)),
      // A block that most examples leave empty, such as `accessConfigs`, is meant to be empty.
      among(wider, filled).length * 2 >= wider.length ? filled : [],
      outer.pool,
    ]);
    return { nodes, wider, pool, model: plainestExample(nodes, pool, examples), isOpened };
  }

  private isRequired({ field }: FieldNode): boolean {
    return isRequiredIn(this.choice.language, field);
  }

  private isGiven(node: FieldNode): boolean {
    return this.isRequired(node) || this.choice.picks.some(({ lineage }) => lineage.has(node.path));
  }

  private isFree(node: FieldNode): boolean {
    if (!isSettable(node) || this.barred.has(node.path) || isDecoration(node)) return false;
    if (this.examples.setting(node).length === 0) return true;
    // No example's `engineVersion` serves an `engine` that no example has.
    const isOfUnseen = (pick: PickedField): boolean =>
      node.path === `${pick.path}Version` && instancesWith(pick, this.examples).length === 0;
    if (this.asked.some(isOfUnseen)) return false;
    const misfits = misfitsAmong([...this.decided, pickOf(node)], this.examples);
    return !misfits.some(({ path }) => path === node.path);
  }

  /** A few instances can rule a field out, but it takes more to bring one in, or to bring in a block. */
  private isUsual(node: FieldNode, level: Level): boolean {
    const { examples } = this;
    const pool = examples.ableToSet(level.pool, node);
    const wider = examples.ableToSet(level.wider, node);
    const isMost = (instances: Instances): boolean => examples.share(instances, node) > 1 / 2;
    const isPoolEnough =
      pool.length >= ENOUGH && (level.isOpened || examples.kindOf(node) !== "block");
    const isRare = pool.length < ENOUGH && !level.isOpened && examples.share(wider, node) < 1 / 4;
    if (pool.length > 1 && examples.share(pool, node) === 1 && !isRare) return true;
    return isMost(pool) && (isPoolEnough || wider.length < ENOUGH || isMost(wider));
  }

  /**
   * The instances that do without a block, and have no other in its place. A trigger with no
   * `triggerTemplate` has `github`, but a URL map with no `pathMatchers` simply has none.
   */
  private doingWithout(block: FieldNode, { nodes, wider }: Level): Instances {
    const { examples } = this;
    const having = examples.setting(block);
    const standIns = nodes
      .filter((node) => examples.kindOf(node) === "block")
      .map((node) => examples.setting(node))
      .filter((instances) => among(instances, having).length === 0);
    const served = new Set([...having, ...standIns.flat()]);
    return examples.ableToSet(wider, block).filter((instance) => !served.has(instance));
  }

  /** Whether a block is one of several of which every instance has one, as `httpCheck` and `tcpCheck` are. */
  private tellsKind(block: FieldNode, level: Level): boolean {
    return (
      block.field.type.kind !== "array" &&
      level.wider.length >= ENOUGH &&
      this.examples.share(level.wider, block) < 1 &&
      this.doingWithout(block, level).length === 0
    );
  }

  /** Whether the program needs a block that the model sets. */
  private needsBlock(node: FieldNode, level: Level): boolean {
    if (this.servesLeftOutSwitch(node, level)) return false;
    if (this.isCalledFor(node, level)) return true;
    if (this.tellsKind(node, level)) return true;
    const without = this.doingWithout(node, level);
    // Other members' examples may set up this one only in part, so they count for half.
    const witnesses = (without.length + among(without, level.pool).length) / 2;
    return this.isUsual(node, level) && witnesses < ENOUGH;
  }

  /** Whether a field's docs and examples tie it to a switch that the model changes and the program does not. */
  private servesLeftOutSwitch({ field, path }: FieldNode, { nodes, model }: Level): boolean {
    const { examples } = this;
    return nodes.some((other) => {
      const value = examples.valueIn(model, other)?.value;
      if (value === undefined || other.path === path || this.isGiven(other)) return false;
      if (examples.share(examples.setting({ path }), other, value) < 1) return false;
      const [kind, fallback] = [examples.kindOf(other), knownDefault(other)];
      if (kind === "flag")
        return value === true && fallback !== true && mentions(field, other.field.name);
      return (
        kind === "choice" &&
        fallback !== undefined &&
        value !== fallback &&
        mentions(field, String(value))
      );
    });
  }

  /** Whether the docs call a field required, or it is for the value of a choice that is in the program. */
  private isCalledFor({ field, path }: FieldNode, { nodes, model, wider }: Level): boolean {
    const { examples } = this;
    const isForChoice = (other: FieldNode): boolean => {
      const given = this.asked.find(({ path }) => path === other.path)?.values?.[0]?.value;
      if (given !== undefined)
        return (
          examples.kindOf(other) === "choice" &&
          (isNamedAfter(field, given) || mentions(field, String(given)))
        );
      const value = this.isRequired(other) ? examples.valueIn(model, other)?.value : undefined;
      return typeof value === "string" && isNamedAfter(field, value);
    };
    const isForRareCase = saysRequiredIf(field) && examples.share(wider, { path }) < 1 / 5;
    return (saysRequired(field) && !isForRareCase) || nodes.some(isForChoice);
  }

  /** Whether the model passes a field something from elsewhere in its program, and not a literal. */
  private isWiring(node: FieldNode, { model, pool }: Level): boolean {
    const { examples } = this;
    if (examples.valueIn(model, node) || examples.share(pool, node) < 1 / 4) return false;
    if (examples.usageOf(node)?.references.length) return true;
    // The example leaves the other resource to its reader, so there is no reference to count.
    const isCommon = pool.length >= ENOUGH && examples.share(pool, node) >= 1 / 3;
    return (
      examples.usageOf(node)?.values.length === 0 &&
      (isCommon || /(?:Arn|Id)s?$/.test(node.field.name))
    );
  }

  /**
   * Whether a field is an amount that most instances set. A provider marks whatever it reads back
   * as computed, even a size that has to be given.
   */
  private isUsualAmount({ field, path }: FieldNode, { nodes, model, wider }: Level): boolean {
    const { examples } = this;
    // A maximum with no minimum only keeps a test cheap.
    const least = nodes.find((other) => other.field.name === field.name.replace(/^max/, "min"));
    if (!least || !examples.sets(model, least) || !AMOUNT.test(field.name)) return false;
    return wider.length >= ENOUGH && examples.share(wider, { path }) > 0.6;
  }

  /** Whether the program needs a text or a number that the model sets. */
  private needsValue(node: FieldNode, level: Level): boolean {
    const { field } = node;
    if (level.isOpened) return true;
    const isText = this.examples.kindOf(node) === "text";
    const isAmount = !isText && this.isUsualAmount(node, level);
    const isFilledIn = isText
      ? saysProviderHasIt(field) && !isPlace(node)
      : (providerSets(node) && !isAmount && !saysRequired(field)) || saysHasDefault(field);
    if (isFilledIn || knownDefault(node) !== undefined) return false;
    // Neither a reference nor a secret can hold a value that does harm.
    if (
      isText &&
      field.type.kind !== "map" &&
      (this.isWiring(node, level) || isSecretInput(node, this.choice))
    )
      return true;
    if (this.servesLeftOutSwitch(node, level)) return false;
    if (isAmount || this.isCalledFor(node, level)) return true;
    if (!this.isUsual(node, level)) return false;
    return (
      level.wider.length >= ENOUGH ||
      isPlace(node) ||
      field.name === "name" ||
      (isText && !providerSets(node))
    );
  }

  /** Whether a switch that the model sets to `value` is needed. `kept` are the fields beside it. */
  private needsSwitch(node: FieldNode, value: Scalar, level: Level, kept: FieldNode[]): boolean {
    if (isHarmful(node, value)) return false;
    const [isRequired, fallback] = [this.isRequired(node), knownDefault(node)];
    if (level.isOpened && !isRequired && this.isUsual(node, level)) return true;
    if (value === fallback) return false;
    if (typeof value !== "string") return !isRequired && this.needsFlag(node, value, level);
    // `type: "AWS"` is needed by `awsConfig`, and `INTERNAL` by a field that is "only for INTERNAL".
    const isTied = ({ field, path }: FieldNode): boolean =>
      path !== node.path && (mentions(field, value) || isNamedAfter(field, value));
    // A field whose docs speak of the other values too leaves a required choice open.
    const others = isRequired
      ? (node.field.rules?.values ?? []).filter((one) => one !== value)
      : [];
    const isForAny = ({ field }: FieldNode): boolean =>
      others.length > 0 && others.every((one) => mentions(field, String(one)));
    if (kept.some((other) => !this.isRequired(other) && isTied(other) && !isForAny(other)))
      return true;
    // "Required if you specify `certificateArn`."
    const isNamed = ({ field }: FieldNode): boolean => mentions(node.field, field.name);
    if (!isRequired && saysRequiredIf(node.field) && kept.some(isNamed)) return true;
    // "If `billingMode` is `PROVISIONED`, this field is required", and the model has no such field.
    const isNeededByDefault = (other: FieldNode): boolean =>
      !this.examples.sets(level.model, other) &&
      saysRequired(other.field) &&
      mentions(other.field, node.field.name) &&
      mentions(other.field, String(fallback));
    if (fallback !== undefined && level.nodes.some(isNeededByDefault)) return true;
    if (isRequired || fallback !== undefined || this.servesLeftOutSwitch(node, level)) return false;
    // A choice with no default that nearly all set, such as a function's runtime, is essential.
    const isListed = valuesOf(node, this.choice.types) !== undefined;
    if (level.pool.length < ENOUGH)
      return (level.wider.length >= ENOUGH || !isListed) && this.isAlwaysChosen(node, level);
    return this.examples.share(this.examples.ableToSet(level.pool, node), node) >= 2 / 3;
  }

  /** Whether every instance of a block makes a choice that has no default. */
  private isAlwaysChosen(node: FieldNode, level: Level): boolean {
    const isOpen = this.examples.kindOf(node) === "choice" && knownDefault(node) === undefined;
    return (
      isOpen &&
      node.depth > 1 &&
      this.examples.share(level.wider, node) === 1 &&
      !this.servesLeftOutSwitch(node, level)
    );
  }

  /** A usual flag stays if leaving it out does harm, or if every instance sets it or else its rival. */
  private needsFlag(node: FieldNode, value: Scalar, level: Level): boolean {
    if (value !== true || !this.isUsual(node, level)) return false;
    if (harmfulSetting(node) === false && knownDefault(node) === false) return true;
    const hasRival = level.nodes.some(({ field }) =>
      field.rules?.conflictsWith?.includes(node.path),
    );
    const able = this.examples.ableToSet(level.wider, node);
    return hasRival && able.length >= ENOUGH && this.examples.share(able, node) === 1;
  }

  /** A block that is turned on by a flag, or has only switches in it, is a switch itself. */
  private hasSubstance(level: Level, picks: readonly PickedField[]): boolean {
    const { examples } = this;
    if (
      level.nodes.some(
        (node) => /^enabled?$/.test(node.field.name) && examples.sets(level.model, node),
      )
    )
      return false;
    const required = level.nodes.filter((node) => this.isRequired(node));
    return [...required, ...picks.map(({ node }) => node)].some(
      (node) => !isSwitch(examples.kindOf(node)),
    );
  }

  private companionsIn(level: Level): PickedField[] {
    return level.nodes.flatMap((node) => {
      const isWanted = this.isTypical || isSwitch(this.examples.kindOf(node));
      if (!isWanted || !this.isFree(node) || this.isRequired(node)) return [];
      const companion = this.asked
        .filter(
          ({ lineage }) =>
            !lineage.has(node.path) && (!node.parent || lineage.has(node.parent.path)),
        )
        .map((pick) => companionOf(pick, node, this.examples))
        .find(Boolean);
      return companion ? pickOf(node, companion.value) : [];
    });
  }

  /** With no example to go by: a block's flags that turn something on, and its plain values. */
  private guessed(nodes: FieldNode[], levels = MAX_GUESSED.levels): PickedField[] {
    const { examples, choice } = this;
    const [first] = nodes;
    const isUnion = first?.parent && objectsIn(first.parent.field.type, choice.types).length > 1;
    if (isUnion || nodes.some((node) => this.isRequired(node))) return [];
    const free = nodes.filter((node) => this.isFree(node) && harmfulSetting(node) !== true);
    // `totalMaxNodeCount` stands in for `maxNodeCount`, and the two do not mix.
    const isVariant = ({ field }: FieldNode): boolean =>
      free.some((other) => snakeWords(field.name).endsWith(`_${snakeWords(other.field.name)}`));
    const isUseful = (node: FieldNode): boolean => {
      const kind = examples.kindOf(node);
      if (kind === "flag") return /^enable|enabled$/i.test(node.field.name);
      return (kind === "text" || kind === "number") && !isVariant(node);
    };
    // Where too many fields qualify, sizes say more than the first few in the alphabet.
    const all = free.filter(isUseful);
    const amounts = all.filter(
      (node) => examples.kindOf(node) === "number" && AMOUNT.test(node.field.name),
    );
    const useful = (all.length >= MAX_GUESSED.fields && amounts.length > 0 ? amounts : all).slice(
      0,
      MAX_GUESSED.fields,
    );
    // Beside a list, as of the networks to admit, flags are only its options.
    const list = free.find(
      (node) => node.field.type.kind === "array" && examples.kindOf(node) === "block",
    );
    const isOption = (node: FieldNode): boolean =>
      examples.kindOf(node) === "flag" && !/^enabled?$/.test(node.field.name);
    if (useful.some((node) => !list || !isOption(node))) return useful.map((node) => pickOf(node));
    const only = list ?? free.find((node) => examples.kindOf(node) !== "block") ?? free[0];
    if (!only) return [];
    return [
      pickOf(only),
      ...this.guessed(levels > 1 ? childNodes(only, choice.types) : [], levels - 1),
    ];
  }

  /** Picks from the model's fields for a block that may not be empty, where none seemed needed. */
  private lastResort(level: Level): PickedField[] {
    const { examples } = this;
    const given = level.nodes
      .filter((node) => this.isFree(node) && examples.sets(level.model, node))
      .filter((node) => !isHarmful(node, examples.valueIn(level.model, node)?.value ?? ""))
      .sort((a, b) => examples.share(level.pool, b) - examples.share(level.pool, a));
    const best = given.find((node) => examples.kindOf(node) !== "flag");
    if (best) return [pickOf(best), ...this.picksBeneath(best, level)];
    // The block has only flags, as the uses of a certificate's key are.
    const isSure = (node: FieldNode): boolean =>
      level.isOpened || (level.pool.length >= ENOUGH && examples.share(level.pool, node) >= 0.9);
    return given.filter(isSure).map((node) => pickOf(node));
  }

  /** The picks beneath a field that is in the program. */
  private picksBeneath(node: FieldNode, outer: Level): PickedField[] {
    if (this.examples.kindOf(node) !== "block") return [];
    if (this.asked.some(({ path, isBare }) => isBare && path === node.path)) return [];
    const isPicked = this.choice.picks.some(({ lineage }) => lineage.has(node.path));
    if (!isPicked && this.examples.setting(node).length === 0) return [];
    const level = this.levelIn(node, outer);
    const picks = this.picksOf(level);
    const isAsked = this.asked.some(({ path }) => path === node.path);
    // One or two examples that leave a block empty do not show that it is meant to be empty.
    const isUnshown =
      level.wider.length < ENOUGH &&
      level.nodes.every((child) => this.examples.setting(child).length === 0);
    if (isAsked && isUnshown) return [...picks, ...this.guessed(level.nodes)];
    const isEmpty = picks.length === 0 && !level.nodes.some((child) => this.isGiven(child));
    return isEmpty && (this.isTypical || level.isOpened) ? this.lastResort(level) : picks;
  }

  /** Fields that the model lacks take their values from one other instance, as far as one has them. */
  private follow({ nodes, model, pool, wider }: Level, kept: readonly FieldNode[]): void {
    const { examples } = this;
    const lacking = kept.filter((node) => !examples.sets(model, node));
    const [second] =
      lacking.length > 1
        ? narrowed(wider, [...lacking.map((node) => examples.setting(node)), pool])
        : [];
    for (const node of nodes) {
      const instance = [model, second].find((one) => examples.sets(one, node));
      if (instance !== undefined) this.followed.set(node.path, instance);
    }
  }

  private picksOf(level: Level): PickedField[] {
    const { examples } = this;
    const { nodes, model, isOpened } = level;
    const picks = this.companionsIn(level);
    const kept = nodes.filter(
      (node) => this.isGiven(node) || picks.some((pick) => pick.node === node),
    );
    picks.push(...kept.flatMap((node) => this.picksBeneath(node, level)));

    const isFilled = this.isTypical || isOpened;
    const ofModel = nodes.filter(
      (node) => isFilled && this.isFree(node) && examples.sets(model, node),
    );
    for (const node of ofModel.filter(
      (one) => !kept.includes(one) && !isSwitch(examples.kindOf(one)),
    )) {
      if (examples.kindOf(node) === "block") {
        if (!isOpened && !this.needsBlock(node, level)) continue;
        const inner = this.levelIn(node, level);
        let beneath = this.picksOf(inner);
        const isKind = !isOpened && this.tellsKind(node, level) && this.isUsual(node, level);
        if (isKind && !this.hasSubstance(inner, beneath))
          beneath = this.lastResort(inner).filter((one) => examples.kindOf(one.node) === "text");
        if (!this.hasSubstance(inner, beneath) && !(isOpened && this.isUsual(node, level)))
          continue;
        picks.push(...beneath);
      } else if (!this.needsValue(node, level)) continue;
      picks.push(pickOf(node));
      kept.push(node);
    }
    for (const node of ofModel.filter((one) => isSwitch(examples.kindOf(one)))) {
      const value = examples.valueIn(model, node)?.value;
      // A switch that the user ticked is theirs to set.
      if (value === undefined || this.asked.some(({ path }) => path === node.path)) continue;
      const isAdmitted = admits(node.field.rules, value);
      if (isAdmitted && this.needsSwitch(node, value, level, kept)) picks.push(pickOf(node, value));
      // One or two examples show that a choice is to be made, but not which value is safe.
      else if (this.isAlwaysChosen(node, level)) picks.push(pickOf(node));
    }
    this.follow(level, kept);
    return picks;
  }
}
