import { readDataset } from "@socialrec/graph-data/node";
import { describe, expect, it } from "vitest";
import { contentOf, folderOf, open, partsOf, read, refusal } from "./helpers";

const ORDERS = "user,item\na,x\nb,y\n";
const latin1 = (text) => Buffer.from(text, "latin1");

describe("a folder", () => {
  it.each([
    "shop-orders.csv",
    "ratings_2024.txt",
    "UserItems.tsv",
    "filmtrust_ratings.txt",
    "product_reviews.csv",
    "export.csv",
    "test_orders.csv",
  ])("has its interactions in %s", async (name) => {
    const files = { [name]: ORDERS, "README.txt": "Hello", "customers.csv": "id,name\na,Ann", "my friends.csv": "a,b" };
    expect(await read(files)).toMatchObject({ liked: ["a>x", "b>y"], friends: ["a>b", "b>a"] });
  });

  it("may not hold two candidates, unless an option chooses", async () => {
    const files = { "orders.csv": ORDERS, "ratings.csv": "user,item\nc,z" };
    expect(await refusal(files)).toMatch(/orders.csv and ratings.csv could each be.*--interactions-file/);
    expect((await read(files, { interactionsFile: "ratings.csv" })).liked).toEqual(["c>z"]);
    expect(await refusal({ "orders.csv": ORDERS, "train.csv": ORDERS })).toMatch(/orders.csv and train.csv/);
  });

  it("names the files that it did not read", async () => {
    const { report } = await open({ "orders.csv": ORDERS, "pals.csv": "a,b", "categories.csv": "id,name\n1,Tea" });
    expect(report.warnings).toEqual([
      expect.stringMatching(/^pals.csv was not read/),
      expect.stringMatching(/^categories.csv was not read/),
    ]);
  });

  it("keeps its own split, even with no test pairs", async () => {
    const dataset = await open({ "train.csv": ORDERS, "dev.csv": "user,item\na,y", "test.csv": "" });
    expect([dataset.splitBy, ...partsOf(dataset)]).toEqual(["given", ["a>x", "b>y"], ["a>y"], []]);
  });

  it("may give attributes of items and of users", async () => {
    const files = {
      "orders.csv": ORDERS,
      "item_attributes.tsv": "x\tred",
      "user_attributes.tsv": "user\tattribute\nb\tblue",
    };
    expect(await read(files)).toMatchObject({ attributes: ["x>red"], userAttributes: ["b>blue"] });
    expect((await read(files, { itemAttributesFile: "none" })).attributes).toEqual([]);
  });

  it("is refused if it is missing or has no interactions", async () => {
    await expect(readDataset(`${folderOf()}/nowhere`)).rejects.toThrow(/There is no file or folder .*nowhere/);
    expect(await refusal({ "items.csv": "item\nx", "friends.csv": "a,b" })).toMatch(
      /No interactions were found.*friends.csv, items.csv/,
    );
    expect(await refusal({ "friends.csv": "a,b" })).toMatch(/No interactions/);
    expect(await refusal({ "orders.csv": ORDERS }, { friendsFile: "pals.csv" })).toMatch(
      /There is no file or folder pals.csv/,
    );
  });
});

describe("published layouts, with made-up rows", () => {
  const flags = (...set) => Array.from({ length: 19 }, (_, genre) => Number(set.includes(genre))).join("|");
  const movieLens = {
    "100K": {
      "u.data": "1\t10\t5\t881250949\n1\t11\t2\t881250950\n",
      "u.item": latin1(
        `10|Café, The (1990)|01-Jan-1990||http://a|${flags(1, 5)}\n11|"Odd" (1991)|||http://b|${flags(0)}\n`,
      ),
      "u.user": "1|24|M|writer|00000\n",
      "u1.test": "1\t10\t5\t881250949\n",
    },
    "1M": {
      "ratings.dat": "1::10::5::978300760\n1::11::2::978300761\n",
      "movies.dat": latin1('10::Café, The (1990)::Action|Comedy\n11::"Odd" (1991)::\n'),
      "users.dat": "1::F::1::10::00000\n",
    },
    "10M": {
      "ratings.dat": "1::10::5::978300760\n1::11::2.5::978300761\n",
      "movies.dat": '10::Café, The (1990)::Action|Comedy\n11::"Odd" (1991)::(no genres listed)\n',
      "tags.dat": "1::10::fun::978300760\n",
    },
    latest: {
      "ratings.csv": "userId,movieId,rating,timestamp\r\n1,10,4.0,964982703\r\n1,11,0.5,964982704\r\n",
      "movies.csv":
        'movieId,title,genres\n10,"Café, The (1990)",Action|Comedy\n11,"""Odd"" (1991)",(no genres listed)\n',
      "links.csv": "movieId,imdbId,tmdbId\n10,0000001,1\n",
      "tags.csv": "userId,movieId,tag,timestamp\n1,10,fun,964982703\n",
      "genome-tags.csv": "tagId,tag\n1,fun\n",
    },
  };

  it.each(Object.keys(movieLens))("MovieLens %s", async (edition) => {
    expect(await read(movieLens[edition])).toMatchObject({
      liked: ["1>10"],
      disliked: ["1>11"],
      names: ["Café, The (1990)", '"Odd" (1991)'],
      attributes: ["10>Action", "10>Comedy"],
      friends: [],
    });
  });

  it("HetRec", async () => {
    const files = {
      "user_artists.dat": "userID\tartistID\tweight\r\n2\t5\t900\r\n3\t6\t1\r\n",
      "user_friends.dat": "userID\tfriendID\r\n2\t3\r\n",
      "artists.dat": 'id\tname\turl\n5\t"Zoë"\tu\n6\t"Big\tu\n',
      "tags.dat": latin1("tagID\ttagValue\r\n1\tchanson française\r\n2\ta|b\r\n"),
      "user_taggedartists.dat": "userID\tartistID\ttagID\tday\r\n2\t5\t1\t1\r\n3\t5\t1\t1\r\n3\t9\t2\t1\r\n",
    };
    expect(await read(files)).toMatchObject({
      liked: ["2>5", "3>6"],
      friends: ["2>3", "3>2"],
      names: ['"Zoë"', '"Big', "9"],
      attributes: ["5>chanson française", "9>a|b"],
      unavailable: ["9"],
    });
  });

  it("RecBole", async () => {
    const files = {
      "toy.inter": "user_id:token\tgame_id:token\trating:float\n1\t5\t5\n2\t6\t1\n",
      "toy.item": "game_id:token\tgame_title:token_seq\tclass:token_seq\n5\tBig Game\tCards Dice\n6\tOther\tDice\n",
      "toy.net": "source_id:token\ttarget_id:token\n1\t2\n",
      "toy.link": "item_id:token\tentity_id:token\n5\tm.0\n",
    };
    expect(await read(files)).toMatchObject({
      liked: ["1>5"],
      friends: ["1>2"],
      names: ["Big Game", "Other"],
      attributes: ["5>Cards", "5>Dice", "6>Dice"],
    });
  });

  it.each([
    ["anonymous_user_id:token\tartists_id", "artists_id:token\ttype:token_seq\n5\tRock Pop", ["5>Pop", "5>Rock"]],
    ["user_id:token\titem_id", "item_id:token\tbook_author:token_seq\n5\tAnn Lee", ["5>book_author:Ann Lee"]],
    ["user_id:token\tproduct_id", "genres:token_seq\tid:token\n[Free to Play, RPG]\t5", ["5>Free to Play", "5>RPG"]],
  ])("RecBole's converted set with %j and %j", async (ids, items, attributes) => {
    expect(await read({ "a.inter": `${ids}:token\n1\t5`, "a.item": items })).toMatchObject({
      liked: ["1>5"],
      attributes,
    });
  });

  it("SAMN", async () => {
    const files = {
      "train.csv": "uid,sid,count\n0,2,43\n",
      "valid.csv": "uid,sid,count\n0,1,1\n",
      "test.csv": "uid,sid,count\n1,2,9\n",
      "trust.csv": "uid,sid\n0,1\n",
    };
    expect(partsOf(await open(files))).toEqual([["0>2"], ["0>1"], ["1>2"]]);
  });

  it("a list of items for each user", async () => {
    const files = { "train.txt": "0 1 2 3\n1 2\n2 1 3\n", "test.txt": "0 4 5\n1\n2 4 5\n" };
    expect((await read(files)).liked).toEqual("0>1 0>2 0>3 0>4 0>5 1>2 2>1 2>3 2>4 2>5".split(" "));
  });

  it("SCPR, without the files that hold test pairs", async () => {
    const files = Object.entries({
      "UI_Interaction_data/review_dict_train.json": { 0: [0], 1: [1] },
      "UI_Interaction_data/review_dict_valid.json": { 0: [1] },
      "UI_Interaction_data/review_dict_test.json": { 1: [0] },
      "Graph_generate_data/user_item.json": { 0: [0, 1, 2] },
      "Graph_generate_data/user_dict.json": { 0: { friends: [1], like: [0] } },
      "Graph_generate_data/item_dict-original_tag.json": { 0: { feature_index: [0, 1] }, 1: { feature_index: [] } },
      "Graph_generate_data/item_dict-merged_tag.json": { 0: { feature_index: [7] } },
      "Graph_generate_data/second-layer_oringinal_tag_map.json": { "Beer, Wine": 0, Tea: 1 },
    }).map(([name, value]) => [name, JSON.stringify(value)]);
    const dataset = await open(Object.fromEntries(files));
    expect(partsOf(dataset)).toEqual([["0>0", "1>1"], ["0>1"], ["1>0"]]);
    expect(contentOf(dataset)).toMatchObject({
      friends: ["0>1", "1>0"],
      attributes: ["0>Beer, Wine", "0>Tea"],
      userAttributes: [],
    });
  });
});
