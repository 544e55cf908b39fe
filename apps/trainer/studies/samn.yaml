# Tables 2 and 4 and Figures 4 to 6 of Chen, Zhang, Liu and Ma, "Social Attentional Memory Network", WSDM 2019.
# DATA is a folder that holds the data sets below.
#
#   socialrec-trainer compare DATA --config samn --out FOLDER
title: SAMN reproduced
note: >-
  SAMN, its variants and its baselines share one loss, one sampler and one set of defaults. Delicious and Figure 5 have
  three seeds, and all else one.

data:
  delicious:
    note: The authors' split.
    read: { allRatings: true }
  ciao: &redrawn
    note: Split 7:2:1 at random as the paper's was, but not by the same draw.
    read: { allRatings: true }
  epinions: *redrawn

tables:
  - id: table-2
    title: Table 2, top-K recommendation
    seeds: &three { delicious: 3 }
    plots: [learning-curves]
    baseline: SAMN
    # Each social baseline against the model that it adds friends to.
    comparisons:
      - [SBPR, BPR]
      - [SocialMF, BPR]
      - [SNCF, NCF]
    rows:
      - &bpr { label: BPR, model: bpr }
      - &sbpr { label: SBPR, model: sbpr }
      - &socialmf { label: SocialMF, model: socialmf }
      - &ncf { label: NCF, model: ncf }
      - &sncf { label: SNCF, model: sncf }
      - &nfm { label: NFM, model: nfm }
      - &samn { label: SAMN, model: samn }
      - { label: blend, model: blend }
    reference:
      delicious:
        BPR: { recall@10: .1301, recall@20: .1601, recall@50: .2151, ndcg@10: .0930, ndcg@20: .1013, ndcg@50: .1136 }
        SBPR: { recall@10: .1358, recall@20: .1715, recall@50: .2534, ndcg@10: .0888, ndcg@20: .1024, ndcg@50: .1216 }
        SocialMF:
          { recall@10: .1337, recall@20: .1688, recall@50: .2433, ndcg@10: .0952, ndcg@20: .1044, ndcg@50: .1204 }
        NCF: { recall@10: .1280, recall@20: .1632, recall@50: .2401, ndcg@10: .0887, ndcg@20: .1002, ndcg@50: .1165 }
        SNCF: { recall@10: .1473, recall@20: .1846, recall@50: .2705, ndcg@10: .0971, ndcg@20: .1086, ndcg@50: .1274 }
        NFM: { recall@10: .1422, recall@20: .1789, recall@50: .2612, ndcg@10: .0955, ndcg@20: .1075, ndcg@50: .1147 }
        SAMN: { recall@10: .1624, recall@20: .2033, recall@50: .2837, ndcg@10: .1034, ndcg@20: .1151, ndcg@50: .1325 }
      ciao:
        BPR: { recall@10: .0644, recall@20: .0994, recall@50: .1625, ndcg@10: .0452, ndcg@20: .0547, ndcg@50: .0711 }
        SBPR: { recall@10: .0651, recall@20: .1011, recall@50: .1645, ndcg@10: .0462, ndcg@20: .0572, ndcg@50: .0721 }
        SocialMF:
          { recall@10: .0657, recall@20: .1004, recall@50: .1638, ndcg@10: .0469, ndcg@20: .0568, ndcg@50: .0717 }
        NCF: { recall@10: .0677, recall@20: .1013, recall@50: .1634, ndcg@10: .0477, ndcg@20: .0581, ndcg@50: .0729 }
        SNCF: { recall@10: .0722, recall@20: .1051, recall@50: .1725, ndcg@10: .0511, ndcg@20: .0619, ndcg@50: .0792 }
        NFM: { recall@10: .0717, recall@20: .1034, recall@50: .1697, ndcg@10: .0509, ndcg@20: .0611, ndcg@50: .0778 }
        SAMN: { recall@10: .0747, recall@20: .1083, recall@50: .1753, ndcg@10: .0533, ndcg@20: .0634, ndcg@50: .0806 }
      epinions:
        BPR: { recall@10: .0546, recall@20: .0836, recall@50: .1399, ndcg@10: .0361, ndcg@20: .0451, ndcg@50: .0596 }
        SBPR: { recall@10: .0557, recall@20: .0846, recall@50: .1411, ndcg@10: .0365, ndcg@20: .0456, ndcg@50: .0598 }
        SocialMF:
          { recall@10: .0542, recall@20: .0822, recall@50: .1387, ndcg@10: .0354, ndcg@20: .0447, ndcg@50: .0585 }
        NCF: { recall@10: .0553, recall@20: .0840, recall@50: .1404, ndcg@10: .0363, ndcg@20: .0454, ndcg@50: .0597 }
        SNCF: { recall@10: .0561, recall@20: .0852, recall@50: .1415, ndcg@10: .0366, ndcg@20: .0457, ndcg@50: .0603 }
        NFM: { recall@10: .0564, recall@20: .0848, recall@50: .1417, ndcg@10: .0371, ndcg@20: .0459, ndcg@50: .0601 }
        SAMN: { recall@10: .0575, recall@20: .0869, recall@50: .1440, ndcg@10: .0380, ndcg@20: .0469, ndcg@50: .0617 }

  - id: figure-4
    title: Figure 4, embedding size
    data: &small [delicious, ciao]
    seeds: *three
    split: valid
    sweep: { option: width, values: [32, 64, 128] }
    rows: [*bpr, *sbpr, *socialmf, *ncf, *sncf, *nfm, *samn]

  - id: search
    title: The search for Figure 5's settings
    note: Every variant tries the same settings. SE has no layers, and so no layer rate.
    data: *small
    split: valid
    comparisons: []
    rows:
      - { label: "SE, defaults", model: se }
      - { label: "SE, l2 0.1", model: se, options: { l2: 0.1 } }
      - { label: "SE, l2 0.4", model: se, options: { l2: 0.4 } }
      - { label: "SAM, defaults", model: sam }
      - { label: "SAM, l2 0.1", model: sam, options: { l2: 0.1 } }
      - { label: "SAM, l2 0.4", model: sam, options: { l2: 0.4 } }
      - { label: "SAM, layer rate 0.02", model: sam, options: { layerRate: 0.02 } }
      - { label: "SFA, defaults", model: sfa }
      - { label: "SFA, l2 0.1", model: sfa, options: { l2: 0.1 } }
      - { label: "SFA, l2 0.4", model: sfa, options: { l2: 0.4 } }
      - { label: "SFA, layer rate 0.02", model: sfa, options: { layerRate: 0.02 } }
      - { label: "SAMN, defaults", model: samn }
      - { label: "SAMN, l2 0.1", model: samn, options: { l2: 0.1 } }
      - { label: "SAMN, l2 0.4", model: samn, options: { l2: 0.4 } }
      - { label: "SAMN, layer rate 0.02", model: samn, options: { layerRate: 0.02 } }

  - id: figure-5
    title: Figure 5, the memory and the friend-level attention
    note: Every variant has the defaults, which won its search.
    data: *small
    seeds: 3
    plots: [bars]
    rows:
      - *bpr
      - { label: SE, model: se }
      - { label: SAM, model: sam }
      - { label: SFA, model: sfa }
      - *samn
    # The differences that the paper claims.
    comparisons:
      - [SE, BPR]
      - [SAM, SE]
      - [SFA, SE]
      - [SAMN, SAM]
      - [SAMN, SFA]

  - id: attention
    title: Table 4 and Figure 6, attention over friends and aspects
    note: One user with four friends, drawn by the seed. The data has no tags to label the links with.
    measure: attention
    data: *small
    rows: [*samn]
